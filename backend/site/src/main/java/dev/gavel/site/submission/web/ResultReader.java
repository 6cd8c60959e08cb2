package dev.gavel.site.submission.web;

import dev.gavel.grading.plan.TestPlan;
import dev.gavel.site.judge.JudgeRegistry;
import dev.gavel.site.platform.translation.Messages;
import dev.gavel.site.platform.web.PageFormatter;
import dev.gavel.site.problem.ProblemVersions;
import dev.gavel.site.submission.Judgings;
import dev.gavel.site.submission.ResultFormatter;
import dev.gavel.site.submission.SubmissionAccess;
import dev.gavel.site.submission.VisibleJudging;
import dev.gavel.site.submission.WatchedJudging;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;
import org.thymeleaf.ITemplateEngine;
import org.thymeleaf.context.Context;

/** Reads results and renders their panel, the same for a page and for its events. */
@Component
class ResultReader {
    private final Judgings judgings;
    private final ProblemVersions versions;
    private final JudgeRegistry judges;
    private final ITemplateEngine templates;

    ResultReader(Judgings judgings, ProblemVersions versions, JudgeRegistry judges, ITemplateEngine templates) {
        this.judgings = judgings;
        this.versions = versions;
        this.judges = judges;
        this.templates = templates;
    }

    ResultPanel of(WatchedJudging watch) {
        VisibleJudging judging = judgings.visible(watch.judgingId(), watch.audience())
                .orElseThrow(() -> SubmissionAccess.missing("submission.missing.run"));
        TestPlan plan = versions.get(judging.versionId()).plan();
        int testCount = switch (watch.kind()) {
            case SUBMISSION -> watch.audience().seesTests() ? plan.tests().size() : 0;
            case SAMPLES -> plan.samples().size();
            case OWN_INPUT -> 1;
        };
        return new ResultPanel(watch.kind(), judging, testCount, judges.availability(watch.language()));
    }

    /** @param more the address of the whole result, which makes this a brief one; null for the whole */
    String html(ResultPanel result, @Nullable String more) {
        Context context = new Context(Messages.language().locale());
        context.setVariable("result", result);
        context.setVariable("more", more);
        context.setVariable("figures", new ResultFormatter());
        context.setVariable("formats", new PageFormatter());
        return templates.process("submission/result", Set.of("result"), context);
    }
}
