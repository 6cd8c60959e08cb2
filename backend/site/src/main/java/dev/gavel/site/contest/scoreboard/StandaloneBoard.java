package dev.gavel.site.contest.scoreboard;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.gavel.site.contest.Contest;
import dev.gavel.site.contest.affiliation.OrganizationImage;
import dev.gavel.site.contest.affiliation.OrganizationImages;
import dev.gavel.site.platform.translation.Messages;
import dev.gavel.standings.Board;
import dev.gavel.standings.BoardRow;
import java.io.IOException;
import java.io.Writer;
import java.util.Base64;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import org.springframework.core.io.ClassPathResource;
import org.springframework.http.MediaType;
import org.springframework.stereotype.Component;
import org.thymeleaf.ITemplateEngine;
import org.thymeleaf.context.Context;

/**
 * A whole board as one HTML file, which has no script and fetches nothing. Its logos are images in its styles, where an
 * SVG can do no harm, and each is there once however many teams share it.
 */
@Component
class StandaloneBoard {
    private static final List<String> STYLESHEETS =
            List.of("theme.css", "contest/scoreboard/scoreboard.css", "contest/scoreboard/standalone.css");

    /** On the site a script chooses the theme. */
    private static final Pattern DARK_THEME = Pattern.compile("\\[data-bs-theme=\"dark\"] (\\{[^}]*})");

    private final BoardRenderer renderer;
    private final OrganizationImages images;
    private final ITemplateEngine templates;
    private final String styles;

    StandaloneBoard(BoardRenderer renderer, OrganizationImages images, ITemplateEngine templates) throws IOException {
        this.renderer = renderer;
        this.images = images;
        this.templates = templates;
        var all = new StringBuilder();
        for (String name : STYLESHEETS)
            all.append(new ClassPathResource("static/css/" + name).getContentAsString(UTF_8));
        styles = DARK_THEME.matcher(all).replaceFirst("@media (prefers-color-scheme: dark) { :root $1 }");
    }

    /** Writes the view's board, which the caller has read. */
    void write(BoardView view, Board board, boolean isFinal, Writer out) {
        CachedContest cached = view.cached();
        Map<OrganizationImage, String> logoClasses = new LinkedHashMap<>();
        for (BoardRow row : board.rows()) {
            logo(cached, row).ifPresent(logo -> logoClasses.putIfAbsent(logo, "logo-" + logoClasses.size()));
        }
        var model = new Context(Messages.language().locale());
        model.setVariable("title", view.contest().title());
        model.setVariable("isFinal", isFinal);
        model.setVariable("freeze", view.contestViewer().frozen() ? BoardCaption.of(view) : null);
        model.setVariable("styles", styles);
        model.setVariable(
                "awards", cached.awardRules().givesAny() && view.showsOutcome() ? renderer.awards(cached, board) : "");
        model.setVariable("head", renderer.head(cached, board, true, ""));
        model.setVariable("total", board.rows().size());
        // These two are made as they are written, so that a large board is never in memory as a whole.
        model.setVariable(
                "logos",
                logoClasses.entrySet().stream()
                        .map(logo -> logoStyle(view.contest(), logo.getKey(), logo.getValue()))
                        .iterator());
        model.setVariable(
                "rows",
                board.rows().stream()
                        .map(row -> renderer.unlinkedRow(
                                RowStyle.of(cached, board, row, true),
                                logo(cached, row).map(logoClasses::get).orElse("")))
                        .iterator());
        templates.process("contest/scoreboard/standalone", model, out);
    }

    private static Optional<OrganizationImage> logo(CachedContest cached, BoardRow row) {
        return cached.logos().find(row.entrant().affiliation(), OrganizationLogos.FOR_A_ROW);
    }

    private String logoStyle(Contest contest, OrganizationImage logo, String cssClass) {
        return images.content(contest.id(), logo.organizationId(), logo.fileName())
                .map(image -> {
                    MediaType type = MediaType.parseMediaType(image.mediaType());
                    return ".board .%s { background-image: url(\"data:%s/%s;base64,%s\"); }"
                            .formatted(
                                    cssClass,
                                    type.getType(),
                                    type.getSubtype(),
                                    Base64.getEncoder().encodeToString(image.bytes()));
                })
                .orElse("");
    }
}
