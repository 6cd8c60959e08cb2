package dev.gavel.site.news;

import dev.gavel.site.platform.translation.Messages;
import dev.gavel.site.platform.web.Paging;
import dev.gavel.site.platform.web.RefusedException;
import org.springframework.stereotype.Controller;
import org.springframework.ui.Model;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.RequestParam;

@Controller
class NewsController {
    private static final int PAGE_SIZE = 10;

    private final NewsItems news;

    NewsController(NewsItems news) {
        this.news = news;
    }

    @GetMapping("/news")
    String list(@RequestParam(defaultValue = "1") int page, Model model) {
        model.addAttribute("news", news.page(new Paging(page, PAGE_SIZE)));
        return "news/list";
    }

    @GetMapping("/news/{id}")
    String item(@PathVariable long id, Model model) {
        model.addAttribute(
                "item", news.find(id).orElseThrow(() -> RefusedException.notFound(Messages.text("news.not-found"))));
        return "news/item";
    }
}
