package dev.gavel.site.contest.onsite.balloon;

import dev.gavel.site.account.Viewer;
import dev.gavel.site.contest.ContestViewer;
import dev.gavel.site.contest.onsite.delivery.DeliveryPage;
import dev.gavel.site.contest.onsite.delivery.DeliveryPages;
import dev.gavel.site.contest.onsite.delivery.DeliveryQuery;
import dev.gavel.site.contest.onsite.delivery.DeliverySettings;
import jakarta.servlet.http.HttpServletResponse;
import java.util.Map;
import org.springframework.http.ResponseEntity;
import org.springframework.security.core.annotation.AuthenticationPrincipal;
import org.springframework.stereotype.Controller;
import org.springframework.ui.Model;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;

@Controller
@RequestMapping("/contests/{slug}/balloons")
class BalloonController {
    private final Balloons balloons;
    private final DeliveryPage<Balloon> page;

    BalloonController(Balloons balloons, DeliveryPages pages) {
        this.balloons = balloons;
        this.page = pages.create(new DeliveryPage.Source<>(
                "contest/delivery/balloon", DeliverySettings::balloons, "This contest has no balloons.", balloons::of));
    }

    @GetMapping
    String list(
            @PathVariable String slug,
            @RequestParam Map<String, String> parameters,
            @AuthenticationPrincipal Viewer viewer,
            Model model) {
        page.fill(model, page.admit(slug, viewer), DeliveryQuery.of(parameters));
        return "contest/delivery/balloons";
    }

    @GetMapping("/events")
    void events(
            @PathVariable String slug,
            @RequestParam Map<String, String> parameters,
            @AuthenticationPrincipal Viewer viewer,
            HttpServletResponse response) {
        page.stream(page.admit(slug, viewer), DeliveryQuery.of(parameters), response);
    }

    @PostMapping
    ResponseEntity<String> act(
            @PathVariable String slug,
            @RequestParam long entrant,
            @RequestParam long problem,
            @RequestParam BalloonAction action,
            @AuthenticationPrincipal Viewer viewer) {
        ContestViewer actor = page.admit(slug, viewer);
        var key = new BalloonProgress.Key(entrant, problem);
        balloons.act(actor, key, action);
        return page.changed(actor, balloons.find(slug, key));
    }
}
