package dev.gavel.site.news;

import dev.gavel.statement.Markdown;
import java.time.Instant;

/** An item of news. Its revision changes with each edit. */
public record NewsItem(long id, long revision, String title, String body, Instant publishedAt) {
    private static final String PARAGRAPH_END = "</p>";

    public String path() {
        return "/news/" + id;
    }

    public String html() {
        return Markdown.toHtml(body, "/").strip();
    }

    /** The paragraph that it opens with, if it does. Sanitised HTML is balanced, and its paragraphs do not nest. */
    public String openingHtml() {
        String html = html();
        return html.startsWith("<p>") ? html.substring(0, html.indexOf(PARAGRAPH_END) + PARAGRAPH_END.length()) : "";
    }

    public boolean hasFormulas() {
        return Markdown.hasFormulas(html());
    }

    public boolean hasMore() {
        return openingHtml().length() < html().length();
    }
}
