package dev.gavel.site.counterexample;

import dev.gavel.site.account.Viewer;
import dev.gavel.site.platform.translation.Messages;
import dev.gavel.site.platform.web.PageFormatter;
import dev.gavel.site.submission.ContestSubmissionPolicy;
import java.util.Set;
import org.springframework.stereotype.Component;
import org.thymeleaf.ITemplateEngine;
import org.thymeleaf.context.Context;

/** Renders the panel below a result, the same for a page and for its events. A submission's page asks this bean. */
@Component("searchPanel")
class SearchPanel {
    private final CounterexampleAccess access;
    private final ITemplateEngine templates;

    SearchPanel(CounterexampleAccess access, ITemplateEngine templates) {
        this.access = access;
        this.templates = templates;
    }

    /** Empty for whoever may have no search of it. */
    public String htmlFor(long submissionId, Viewer viewer) {
        return access.find(submissionId, viewer)
                .map(grant -> html(grant, access.visible(grant)))
                .orElse("");
    }

    String html(CounterexampleAccess.Grant grant, VisibleSearch search) {
        ContestSubmissionPolicy.ContestContext inContest = grant.seen().inContest();
        Context context = new Context(Messages.language().locale());
        context.setVariable("search", search);
        context.setVariable("submissionId", grant.submission().id());
        context.setVariable(
                "problemPage",
                inContest == null ? "/problems/" + grant.problem().slug() : inContest.problemPage());
        context.setVariable("formats", new PageFormatter());
        return templates.process("counterexample/panel", Set.of("panel"), context);
    }
}
