package dev.gavel.site.counterexample;

import dev.gavel.site.account.Viewer;
import dev.gavel.site.platform.live.LiveStreams;
import dev.gavel.site.platform.translation.Messages;
import dev.gavel.site.platform.translation.PageLanguage;
import dev.gavel.site.platform.web.RefusedException;
import dev.gavel.site.submission.SubmissionAccess;
import jakarta.servlet.http.HttpServletResponse;
import java.util.List;
import java.util.concurrent.atomic.AtomicReference;
import org.springframework.security.core.annotation.AuthenticationPrincipal;
import org.springframework.stereotype.Controller;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.ResponseBody;

/** The routes of the panel's script. Each answers with the whole panel, but for the one that fills the editor. */
@Controller
@RequestMapping("/submissions/{id}/counterexample")
class CounterexampleController {
    private static final String HTML = "text/html;charset=UTF-8";

    private final CounterexampleAccess access;
    private final SubmissionSearches searches;
    private final SearchPanel panel;
    private final SubmissionAccess submissions;
    private final LiveStreams streams;

    CounterexampleController(
            CounterexampleAccess access,
            SubmissionSearches searches,
            SearchPanel panel,
            SubmissionAccess submissions,
            LiveStreams streams) {
        this.access = access;
        this.searches = searches;
        this.panel = panel;
        this.submissions = submissions;
        this.streams = streams;
    }

    @GetMapping(produces = HTML)
    @ResponseBody
    String show(@PathVariable long id, @AuthenticationPrincipal Viewer viewer) {
        CounterexampleAccess.Grant grant = access.require(id, viewer);
        return panel.html(grant, access.visible(grant));
    }

    @PostMapping(produces = HTML)
    @ResponseBody
    String start(@PathVariable long id, @AuthenticationPrincipal Viewer viewer) {
        CounterexampleAccess.Grant grant = access.require(id, viewer);
        return panel.html(grant, searches.start(grant, viewer));
    }

    @PostMapping(path = "/stop", produces = HTML)
    @ResponseBody
    String stop(@PathVariable long id, @AuthenticationPrincipal Viewer viewer) {
        CounterexampleAccess.Grant grant = access.require(id, viewer);
        return panel.html(grant, searches.stop(grant));
    }

    /** Events named {@code progress}, then one named {@code end}, which is empty if the viewer has lost the right. */
    @GetMapping("/events")
    void events(@PathVariable long id, @AuthenticationPrincipal Viewer viewer, HttpServletResponse response) {
        var _ = access.require(id, viewer);
        var sent = new AtomicReference<String>();
        PageLanguage language = Messages.language();
        streams.events(response, List.of(StoredSearches.topic(id)), out -> {
            CounterexampleAccess.Grant grant =
                    language.call(() -> access.find(id, viewer)).orElse(null);
            if (grant == null) {
                out.write(LiveStreams.event("end", ""));
                return false;
            }
            VisibleSearch search = language.call(() -> access.visible(grant));
            String html = language.call(() -> panel.html(grant, search));
            if (!html.equals(sent.getAndSet(html)))
                out.write(LiveStreams.event(search.underWay() ? "progress" : "end", html));
            return search.underWay();
        });
    }

    @GetMapping("/run")
    @ResponseBody
    RunToRepeat run(@PathVariable long id, @AuthenticationPrincipal Viewer viewer) {
        CounterexampleAccess.Grant grant = access.require(id, viewer);
        ShownInput found = access.visible(grant).found();
        if (found == null) throw RefusedException.notFound(Messages.text("counterexample.refusal.no-input"));
        return RunToRepeat.of(grant.problem(), submissions.program(id, viewer), searches.wholeInput(found));
    }
}
