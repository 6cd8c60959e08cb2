package dev.gavel.site.counterexample;

import dev.gavel.site.account.Viewer;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.tags.Tag;
import org.springframework.http.HttpStatus;
import org.springframework.http.MediaType;
import org.springframework.security.core.annotation.AuthenticationPrincipal;
import org.springframework.web.bind.annotation.DeleteMapping;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.ResponseStatus;
import org.springframework.web.bind.annotation.RestController;

@RestController
@RequestMapping(path = "/api/v1/submissions/{id}/counterexample", produces = MediaType.APPLICATION_JSON_VALUE)
@Tag(name = "Submissions")
class CounterexampleApiController {
    private final CounterexampleAccess access;
    private final SubmissionSearches searches;

    CounterexampleApiController(CounterexampleAccess access, SubmissionSearches searches) {
        this.access = access;
        this.searches = searches;
    }

    @PostMapping
    @Operation(
            summary = "Search for a small input on which a submission fails",
            description =
                    "For the problem's staff, and for the submitter where the problem allows it; else it answers 404."
                            + " It starts nothing while a search is under way or has found an input.")
    @ResponseStatus(HttpStatus.ACCEPTED)
    CounterexampleJson findCounterexample(@PathVariable long id, @AuthenticationPrincipal Viewer viewer) {
        return json(searches.start(access.require(id, viewer), viewer));
    }

    @GetMapping
    @Operation(summary = "Follow the search for a small failing input")
    CounterexampleJson getCounterexample(@PathVariable long id, @AuthenticationPrincipal Viewer viewer) {
        return json(access.visible(access.require(id, viewer)));
    }

    @DeleteMapping
    @Operation(summary = "Stop the search, and keep its best input so far")
    CounterexampleJson stopCounterexampleSearch(@PathVariable long id, @AuthenticationPrincipal Viewer viewer) {
        return json(searches.stop(access.require(id, viewer)));
    }

    private CounterexampleJson json(VisibleSearch search) {
        return CounterexampleJson.of(search, searches::wholeInput);
    }
}
