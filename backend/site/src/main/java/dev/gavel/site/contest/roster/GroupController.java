package dev.gavel.site.contest.roster;

import dev.gavel.site.account.Viewer;
import dev.gavel.site.platform.web.Flash;
import dev.gavel.site.platform.web.Form;
import dev.gavel.site.platform.web.Form.RefusalStatus;
import dev.gavel.site.platform.web.FormErrors;
import dev.gavel.site.platform.web.Paged;
import dev.gavel.site.platform.web.Paging;
import jakarta.validation.Valid;
import org.springframework.http.ResponseEntity;
import org.springframework.security.core.annotation.AuthenticationPrincipal;
import org.springframework.stereotype.Controller;
import org.springframework.ui.Model;
import org.springframework.validation.BindingResult;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.ModelAttribute;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.servlet.mvc.support.RedirectAttributes;

/** A group's page is its gradebook: every row for its owner, and for a member their own. */
@Controller
@RequestMapping("/groups")
class GroupController {
    @Form(refusedWith = RefusalStatus.ALWAYS_422)
    record MembersForm(String names) {}

    private static final int PAGE_SIZE = 100;
    private static final String TO_GROUP = "redirect:/groups/{id}";

    private final Groups groups;
    private final Gradebooks gradebooks;
    private final UsernameListParser usernames;
    private final Groups.SharedLists lists;

    GroupController(Groups groups, Gradebooks gradebooks, UsernameListParser usernames, Groups.SharedLists lists) {
        this.groups = groups;
        this.gradebooks = gradebooks;
        this.usernames = usernames;
        this.lists = lists;
    }

    @GetMapping
    String list(@RequestParam(defaultValue = "1") int page, @AuthenticationPrincipal Viewer viewer, Model model) {
        model.addAttribute("groups", new Paging(page, PAGE_SIZE).slice(groups.of(viewer)));
        model.asMap().putIfAbsent("nameForm", new GroupNameForm(""));
        return "contest/roster/groups";
    }

    @PostMapping
    String create(
            @Valid @ModelAttribute("nameForm") GroupNameForm form,
            BindingResult errors,
            @AuthenticationPrincipal Viewer viewer,
            Model model) {
        if (errors.hasErrors()) return list(1, viewer, model);
        return "redirect:" + groups.create(viewer, form.name()).path();
    }

    @GetMapping("/{id}")
    String show(
            @PathVariable long id,
            @RequestParam(defaultValue = "1") int page,
            @AuthenticationPrincipal Viewer viewer,
            Model model) {
        Group group = groups.visible(id, viewer);
        Paged<Group.Member> members = new Paging(page, PAGE_SIZE).slice(groups.members(group, viewer));
        model.addAttribute("group", group).addAttribute("members", members);
        model.addAttribute("gradebook", gradebooks.of(group, members.items(), viewer));
        model.addAttribute("sharedLists", lists.sharedWith(group, viewer));
        model.asMap().putIfAbsent("nameForm", new GroupNameForm(group.name()));
        model.asMap().putIfAbsent("membersForm", new MembersForm(""));
        return "contest/roster/group";
    }

    @GetMapping("/{id}/gradebook.csv")
    ResponseEntity<byte[]> gradebook(@PathVariable long id, @AuthenticationPrincipal Viewer viewer) {
        Group group = groups.managed(id, viewer);
        return gradebooks
                .of(group, groups.members(group, viewer), viewer)
                .table()
                .download("gradebook-" + id + ".csv");
    }

    @PostMapping("/{id}/name")
    String rename(
            @PathVariable long id,
            @Valid @ModelAttribute("nameForm") GroupNameForm form,
            BindingResult errors,
            @AuthenticationPrincipal Viewer viewer,
            Model model) {
        Group group = groups.managed(id, viewer);
        if (errors.hasErrors()) return show(id, 1, viewer, model);
        groups.rename(viewer, group, form.name());
        return TO_GROUP;
    }

    @PostMapping("/{id}/members")
    String add(
            @PathVariable long id,
            @Valid @ModelAttribute("membersForm") MembersForm form,
            BindingResult errors,
            @AuthenticationPrincipal Viewer viewer,
            Model model) {
        Group group = groups.managed(id, viewer);
        return FormErrors.attempt(errors, () -> {
                    groups.add(viewer, group, usernames.accounts(form.names()));
                    return TO_GROUP;
                })
                .orElseGet(() -> show(id, 1, viewer, model));
    }

    @PostMapping("/{id}/members/remove")
    String remove(@PathVariable long id, @RequestParam long account, @AuthenticationPrincipal Viewer viewer) {
        groups.remove(viewer, groups.managed(id, viewer), account);
        return TO_GROUP;
    }

    @PostMapping("/{id}/delete")
    String delete(@PathVariable long id, @AuthenticationPrincipal Viewer viewer, RedirectAttributes redirect) {
        Group group = groups.managed(id, viewer);
        groups.delete(viewer, group);
        Flash.success(redirect, group.name() + " is deleted.");
        return "redirect:/groups";
    }
}
