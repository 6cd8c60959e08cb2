package dev.gavel.site.contest.participation;

import dev.gavel.site.account.AccountDetails;
import dev.gavel.site.account.Viewer;
import dev.gavel.site.contest.ContestViewer;
import dev.gavel.site.contest.Entrant;
import dev.gavel.site.platform.translation.Messages;
import dev.gavel.site.platform.web.Cleaned;
import dev.gavel.site.platform.web.Cleaning;
import dev.gavel.site.platform.web.Flash;
import dev.gavel.site.platform.web.Form;
import dev.gavel.site.platform.web.FormErrors;
import dev.gavel.site.platform.web.PublicUrl;
import jakarta.validation.Valid;
import jakarta.validation.constraints.Pattern;
import jakarta.validation.constraints.Size;
import java.util.Optional;
import org.springframework.security.core.annotation.AuthenticationPrincipal;
import org.springframework.stereotype.Controller;
import org.springframework.ui.Model;
import org.springframework.validation.BindingResult;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.ModelAttribute;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.servlet.mvc.support.RedirectAttributes;
import org.springframework.web.servlet.support.ServletUriComponentsBuilder;

/** The pages on which entrants form a team, and join one by its link. */
@Controller
@RequestMapping("/contests/{slug}")
class TeamController {
    @Form
    record TeamForm(
            @Cleaned(Cleaning.NAME)
            @Size(max = 100, message = "{team.name-length}")
            @Pattern(regexp = "[^\\p{L}\\p{N}\\p{S}\\p{P}]*+.+", message = "{team.name-missing}")
            String name,

            @Cleaned(Cleaning.LINE) @Size(max = 100, message = "{contest.enter.affiliation-length}")
            String affiliation,

            String code) {}

    @Form
    record JoinForm(String code) {}

    private static final String TEAM = "redirect:/contests/{slug}/team";

    private final SelfRegistration registration;
    private final TeamFormation formation;
    private final TeamInvitations invitations;
    private final AccountDetails details;
    private final PublicUrl publicUrl;

    TeamController(
            SelfRegistration registration,
            TeamFormation formation,
            TeamInvitations invitations,
            AccountDetails details,
            PublicUrl publicUrl) {
        this.registration = registration;
        this.formation = formation;
        this.invitations = invitations;
        this.details = details;
        this.publicUrl = publicUrl;
    }

    @GetMapping("/team")
    String team(@PathVariable String slug, @AuthenticationPrincipal Viewer viewer, Model model) {
        ContestViewer contestViewer = registration.watcherOrNewcomer(slug, viewer);
        InvitedTeam team = invitations.of(contestViewer.entrant()).orElse(null);
        if (team == null) {
            Entrant own = contestViewer.entrant();
            model.addAttribute("form", new TeamForm("", own == null ? "" : own.affiliation(), ""));
            return founding(contestViewer, model);
        }
        Optional<String> obstacle = formation.whyNoChange(contestViewer);
        describe(contestViewer, obstacle, model);
        model.addAttribute("team", team.entrant()).addAttribute("captainId", team.captainId());
        if (obstacle.isEmpty() && team.captainId() == viewer.id())
            model.addAttribute("link", absolute(contestViewer.contest().path() + "/join/" + team.secret()));
        return "contest/participation/team";
    }

    @PostMapping("/team")
    String found(
            @PathVariable String slug,
            @Valid @ModelAttribute("form") TeamForm form,
            BindingResult errors,
            @AuthenticationPrincipal Viewer viewer,
            Model model) {
        ContestViewer contestViewer = registration.watcherOrNewcomer(slug, viewer);
        return FormErrors.attempt(errors, () -> {
                    formation.found(contestViewer, form.name(), form.affiliation(), form.code());
                    return TEAM;
                })
                .orElseGet(() -> founding(registration.watcherOrNewcomer(slug, viewer), model));
    }

    @PostMapping("/team/link")
    String renewLink(@PathVariable String slug, @AuthenticationPrincipal Viewer viewer, RedirectAttributes redirect) {
        formation.renewLink(registration.watcherOrNewcomer(slug, viewer));
        Flash.success(redirect, Messages.text("team.renewed"));
        return TEAM;
    }

    @PostMapping("/team/leave")
    String leave(@PathVariable String slug, @AuthenticationPrincipal Viewer viewer) {
        formation.leave(registration.watcherOrNewcomer(slug, viewer));
        return "redirect:/contests/{slug}";
    }

    @PostMapping("/team/members/{id}/remove")
    String remove(
            @PathVariable String slug,
            @PathVariable long id,
            @AuthenticationPrincipal Viewer viewer,
            RedirectAttributes redirect) {
        formation.remove(registration.watcherOrNewcomer(slug, viewer), id);
        Flash.success(redirect, Messages.text("team.removed"));
        return TEAM;
    }

    @GetMapping("/join/{secret}")
    String invitation(
            @PathVariable String slug,
            @PathVariable String secret,
            @AuthenticationPrincipal Viewer viewer,
            Model model) {
        model.addAttribute("form", new JoinForm(""));
        return joining(registration.watcherOrNewcomer(slug, viewer), secret, model);
    }

    @PostMapping("/join/{secret}")
    String join(
            @PathVariable String slug,
            @PathVariable String secret,
            @ModelAttribute("form") JoinForm form,
            BindingResult errors,
            @AuthenticationPrincipal Viewer viewer,
            Model model) {
        ContestViewer contestViewer = registration.watcherOrNewcomer(slug, viewer);
        return FormErrors.attempt(errors, () -> {
                    formation.join(contestViewer, secret, form.code());
                    return TEAM;
                })
                .orElseGet(() -> joining(registration.watcherOrNewcomer(slug, viewer), secret, model));
    }

    private String founding(ContestViewer contestViewer, Model model) {
        describe(contestViewer, formation.whyNoFounding(contestViewer), model);
        return "contest/participation/new-team";
    }

    private String joining(ContestViewer contestViewer, String secret, Model model) {
        int largest = formation.largest(contestViewer);
        InvitedTeam team = formation.invitedTo(contestViewer, secret);
        if (team.entrant().has(contestViewer.account().id())) return TEAM;
        describe(contestViewer, formation.whyNoJoining(contestViewer, team.entrant(), largest), model);
        model.addAttribute("team", team.entrant()).addAttribute("captainId", team.captainId());
        return "contest/participation/join-team";
    }

    private void describe(ContestViewer contestViewer, Optional<String> obstacle, Model model) {
        model.addAttribute("contestViewer", contestViewer)
                .addAttribute("largest", formation.largest(contestViewer))
                .addAttribute("obstacle", obstacle.orElse(null))
                .addAttribute("needsCode", registration.offer(contestViewer) == SelfRegistration.Offer.ENTER_CODE)
                .addAttribute(
                        "sharesDetails",
                        !details.of(contestViewer.account().id()).summary().isEmpty());
    }

    /** Without a configured address, the one by which the captain came. A forged one would mislead only its sender. */
    private String absolute(String path) {
        return publicUrl.isSet()
                ? publicUrl.resolve(path)
                : ServletUriComponentsBuilder.fromCurrentContextPath().toUriString() + path;
    }
}
