package dev.gavel.site.news;

import dev.gavel.site.account.Viewer;
import dev.gavel.site.platform.web.Flash;
import dev.gavel.site.platform.web.FormErrors;
import dev.gavel.site.platform.web.RefusedException;
import jakarta.validation.Valid;
import org.springframework.security.core.annotation.AuthenticationPrincipal;
import org.springframework.stereotype.Controller;
import org.springframework.ui.Model;
import org.springframework.validation.BindingResult;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.ModelAttribute;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.servlet.mvc.support.RedirectAttributes;

@Controller
class NewsAdminController {
    private static final String FORM = "news/edit";

    private final NewsItems news;

    NewsAdminController(NewsItems news) {
        this.news = news;
    }

    @GetMapping("/admin/news/new")
    String blank(@ModelAttribute("form") NewsForm form) {
        return FORM;
    }

    @PostMapping("/admin/news/new")
    String publish(
            @AuthenticationPrincipal Viewer admin,
            @Valid @ModelAttribute("form") NewsForm form,
            BindingResult errors,
            RedirectAttributes redirect) {
        return FormErrors.attempt(errors, () -> {
                    NewsItem item = news.publish(admin, form);
                    Flash.success(redirect, "It is published, and on the front page.");
                    return "redirect:" + item.path();
                })
                .orElse(FORM);
    }

    @GetMapping("/admin/news/{id}")
    String form(@PathVariable long id, Model model) {
        NewsItem item = news.find(id).orElseThrow(() -> RefusedException.notFound("There is no such news item."));
        model.addAttribute("item", item).addAttribute("form", NewsForm.of(item));
        return FORM;
    }

    @PostMapping("/admin/news/{id}")
    String edit(
            @AuthenticationPrincipal Viewer admin,
            @PathVariable long id,
            @Valid @ModelAttribute("form") NewsForm form,
            BindingResult errors,
            Model model,
            RedirectAttributes redirect) {
        return FormErrors.attempt(errors, () -> {
                    news.edit(admin, id, form);
                    Flash.success(redirect, "The item is saved.");
                    return "redirect:/news/" + id;
                })
                .orElseGet(() -> {
                    news.find(id).ifPresent(item -> model.addAttribute("item", item));
                    return FORM;
                });
    }

    @PostMapping("/admin/news/{id}/delete")
    String delete(
            @AuthenticationPrincipal Viewer admin,
            @PathVariable long id,
            @RequestParam long revision,
            RedirectAttributes redirect) {
        news.delete(admin, id, revision);
        Flash.success(redirect, "The item is deleted.");
        return "redirect:/news";
    }
}
