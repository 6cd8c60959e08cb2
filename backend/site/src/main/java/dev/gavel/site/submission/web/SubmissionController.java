package dev.gavel.site.submission.web;

import dev.gavel.grading.result.ResultName;
import dev.gavel.site.account.Viewer;
import dev.gavel.site.platform.web.Paged;
import dev.gavel.site.platform.web.Paging;
import dev.gavel.site.submission.Judgings;
import dev.gavel.site.submission.LanguageMenu;
import dev.gavel.site.submission.ResultFormatter;
import dev.gavel.site.submission.Submission;
import dev.gavel.site.submission.SubmissionAccess;
import dev.gavel.site.submission.SubmissionFilter;
import dev.gavel.site.submission.SubmissionList;
import dev.gavel.site.submission.Submissions;
import dev.gavel.site.submission.SubmittedProgram;
import jakarta.servlet.http.HttpServletResponse;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.http.ContentDisposition;
import org.springframework.http.MediaType;
import org.springframework.http.ResponseEntity;
import org.springframework.security.core.annotation.AuthenticationPrincipal;
import org.springframework.stereotype.Controller;
import org.springframework.ui.Model;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.RequestParam;

@Controller
class SubmissionController {
    private static final int PAGE_SIZE = 50;

    private final SubmissionAccess access;
    private final SubmissionList list;
    private final Submissions submissions;
    private final Judgings judgings;
    private final ResultReader results;
    private final LiveResults live;
    private final LanguageMenu languages;
    private final LanguageAdvice advice;

    SubmissionController(
            SubmissionAccess access,
            SubmissionList list,
            Submissions submissions,
            Judgings judgings,
            ResultReader results,
            LiveResults live,
            LanguageMenu languages,
            LanguageAdvice advice) {
        this.access = access;
        this.list = list;
        this.submissions = submissions;
        this.judgings = judgings;
        this.results = results;
        this.live = live;
        this.languages = languages;
        this.advice = advice;
    }

    @GetMapping("/submissions")
    String list(
            SubmissionFilter typed,
            @RequestParam(defaultValue = "1") int page,
            @AuthenticationPrincipal @Nullable Viewer viewer,
            Model model) {
        SubmissionFilter filter = typed.forPage();
        Paged<Submission> found = list.page(filter, viewer, new Paging(page, PAGE_SIZE));
        model.addAttribute("submissions", found)
                .addAttribute("pending", found.items().stream().anyMatch(it -> it.verdict() == null))
                .addAttribute("filter", filter)
                .addAttribute("results", ResultName.values())
                .addAttribute("languages", languages.all())
                .addAttribute("menu", languages)
                .addAttribute("figures", new ResultFormatter());
        return "submission/list";
    }

    @GetMapping("/submissions/{id}")
    String submission(
            @PathVariable long id,
            @RequestParam(required = false) @Nullable Long judging,
            @AuthenticationPrincipal @Nullable Viewer viewer,
            Model model) {
        SubmissionAccess.VisibleSubmission seen = access.submission(id, viewer);
        Submission submission = seen.submission();
        List<Judgings.Entry> history = seen.staff() ? judgings.of(id) : List.of();
        if (judging != null && history.stream().noneMatch(entry -> entry.id() == judging)) {
            throw SubmissionAccess.missing("submission.missing.judging");
        }
        long shown = judging == null ? submission.judgingId() : judging;
        ResultPanel result = results.of(seen.watch(shown));
        model.addAttribute("submission", submission)
                .addAttribute("history", history)
                .addAttribute("shown", shown)
                .addAttribute("mayRejudge", seen.mayRejudge())
                .addAttribute("figures", new ResultFormatter())
                .addAttribute("inContest", seen.inContest())
                .addAttribute("language", languages.nameOf(submission.language()))
                .addAttribute("mode", languages.editorModeOf(submission.language()))
                .addAttribute("panel", results.html(result, null))
                .addAttribute("pending", result.judgement() == null && shown == submission.judgingId())
                .addAttribute(
                        "files",
                        seen.audience().seesSource() && !submission.erased()
                                ? submissions.programOf(submission).files()
                                : List.of());
        return "submission/submission";
    }

    @GetMapping("/submissions/{id}/events")
    void events(
            @PathVariable long id,
            @RequestParam(defaultValue = "false") boolean brief,
            @AuthenticationPrincipal @Nullable Viewer viewer,
            HttpServletResponse response) {
        String more = brief ? "/submissions/" + id : null;
        live.stream(access.submission(id, viewer).watch(), result -> results.html(result, more), response);
    }

    /** The exact bytes of a file, counted from 1. */
    @GetMapping("/submissions/{id}/files/{number}")
    ResponseEntity<byte[]> file(
            @PathVariable long id, @PathVariable int number, @AuthenticationPrincipal Viewer viewer) {
        List<SubmittedProgram.File> files = access.program(id, viewer).files();
        if (number < 1 || number > files.size()) throw SubmissionAccess.missing("submission.missing.file");
        SubmittedProgram.File file = files.get(number - 1);
        String name = file.name().substring(file.name().lastIndexOf('/') + 1).replaceAll("\\p{Cntrl}", "_");
        return ResponseEntity.ok()
                .contentType(MediaType.APPLICATION_OCTET_STREAM)
                .headers(headers -> headers.setContentDisposition(ContentDisposition.attachment()
                        .filename(name, StandardCharsets.UTF_8)
                        .build()))
                .body(file.content());
    }

    @GetMapping("/help")
    String help(Model model) {
        model.addAttribute("languages", languages.all())
                .addAttribute("advice", advice)
                .addAttribute(
                        "names", Stream.of(ResultName.values()).collect(Collectors.toMap(ResultName::name, it -> it)));
        return "submission/help";
    }
}
