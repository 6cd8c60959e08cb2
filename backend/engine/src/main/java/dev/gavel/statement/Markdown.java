package dev.gavel.statement;

import com.github.benmanes.caffeine.cache.Caffeine;
import com.github.benmanes.caffeine.cache.LoadingCache;
import dev.gavel.blob.ByteOrderMark;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import org.commonmark.Extension;
import org.commonmark.ext.footnotes.FootnotesExtension;
import org.commonmark.ext.gfm.tables.TablesExtension;
import org.commonmark.node.AbstractVisitor;
import org.commonmark.node.CustomNode;
import org.commonmark.node.Image;
import org.commonmark.node.Link;
import org.commonmark.node.Node;
import org.commonmark.node.SourceSpan;
import org.commonmark.node.Text;
import org.commonmark.parser.IncludeSourceSpans;
import org.commonmark.parser.Parser;
import org.commonmark.renderer.NodeRenderer;
import org.commonmark.renderer.html.HtmlRenderer;
import org.commonmark.renderer.html.HtmlWriter;
import org.unbescape.html.HtmlEscape;

/**
 * CommonMark with tables, footnotes and TeX formulas, as HTML that is safe to put in a page.
 *
 * <p>A page that shows it has these to style. There is never a {@code style} attribute.
 *
 * <ul>
 *   <li>{@code span.math.math-inline} and {@code span.math.math-display}: the text is bare TeX, without dollar signs,
 *       for {@code katex.render(span.textContent, span, {displayMode})}.
 *   <li>{@code h2} to {@code h6}; an {@code h1} becomes {@code h2}, since the page has the title.
 *   <li>{@code img}, perhaps with a {@code width} in pixels or percent. Figures are often black on transparent, so they
 *       need a white background in a dark theme.
 *   <li>{@code figure}, to be centred, with {@code img} and perhaps {@code figcaption}; {@code figure.illustration} is
 *       a decoration, to be floated right at about a third of the width.
 *   <li>{@code table}, perhaps without {@code thead}, with {@code align} on its cells.
 *   <li>{@code ol} with a {@code type}, and with the class {@code paren} for "a)" or {@code parens} for "(a)" and one
 *       such as {@code lower-alpha}; {@code li.labelled}, which begins with its own label; {@code span.small-caps}.
 *   <li>{@code sup.footnote-ref}, and at the end {@code section.footnotes} with {@code a.footnote-backref}.
 *   <li>{@code pre}, {@code code}, {@code kbd}, {@code blockquote}, {@code details}, lists and plain text markup.
 * </ul>
 */
public final class Markdown {
    /** Stands in for a bar inside a formula while tables are split into cells. It is a Unicode noncharacter. */
    private static final char HIDDEN_BAR = '\uFDD0';

    private static final int MAX_NESTING = 50;
    private static final Extension FOOTNOTES = FootnotesExtension.create();
    // The extension would count each table's cells alone. MarkdownLimits counts those of the whole text.
    private static final List<Extension> EXTENSIONS =
            List.of(TablesExtension.builder().maxCells(Integer.MAX_VALUE).build(), FOOTNOTES);
    private static final Parser PARSER = parser().extensions(EXTENSIONS).build();
    private static final Parser FORMULA_FINDER = parser().extensions(List.of(FOOTNOTES))
            .includeSourceSpans(IncludeSourceSpans.BLOCKS_AND_INLINES)
            .build();
    private static final HtmlRenderer RENDERER = HtmlRenderer.builder()
            .extensions(EXTENSIONS)
            .nodeRendererFactory(context -> new FormulaRenderer(context.getWriter()))
            .build();

    private static final int CACHED_CHARACTERS = 16 << 20;

    private record Source(String markdown, String base) {}

    private static final LoadingCache<Source, String> RENDERED = Caffeine.newBuilder()
            .maximumWeight(CACHED_CHARACTERS)
            .<Source, String>weigher((source, html) -> source.markdown().length() + html.length() + 100)
            .build(Markdown::renderOrQuote);

    private Markdown() {}

    /** Why the text cannot be saved, as a sentence for its author. Empty if it can. */
    public static Optional<String> objection(String markdown) {
        try {
            var _ = unsanitised(markdown);
            return Optional.empty();
        } catch (MarkdownLimits.Exceeded e) {
            return Optional.ofNullable(e.getMessage());
        }
    }

    /**
     * Renders and sanitises a text, once. One that has an {@link #objection} is shown as it was typed.
     *
     * @param filesUrl where the text's own files are served, such as {@code /problems/sum/files/}. Relative images and
     *     links are resolved against it. An image from anywhere else becomes a link.
     */
    public static String toHtml(String markdown, String filesUrl) {
        return RENDERED.get(new Source(markdown, filesUrl.endsWith("/") ? filesUrl : filesUrl + "/"));
    }

    /** Whether a page that shows this result of {@link #toHtml} must load the script that typesets formulas. */
    public static boolean hasFormulas(String html) {
        return html.contains("class=\"math ");
    }

    /** The paths of the files that the text shows or links to. */
    public static Set<String> files(String markdown) {
        Set<String> files = new LinkedHashSet<>();
        renderOrQuote(markdown, file -> {
            files.add(file);
            return SafeHtml.encode(file);
        });
        return files;
    }

    private static String renderOrQuote(Source source) {
        return renderOrQuote(source.markdown(), file -> source.base() + SafeHtml.encode(file));
    }

    private static String renderOrQuote(String markdown, UnaryOperator<String> address) {
        try {
            return SafeHtml.sanitise(unsanitised(markdown), address);
        } catch (MarkdownLimits.Exceeded _) {
            return "<pre>" + HtmlEscape.escapeHtml5Xml(markdown) + "</pre>";
        }
    }

    private static String unsanitised(String markdown) {
        String text = TexDelimiters.toDollars(ByteOrderMark.strip(markdown), FORMULA_FINDER);
        Node document = PARSER.parse(hideBarsInFormulas(text));
        document.accept(new RemoteImagesToLinks());
        var html = new MarkdownLimits.BoundedHtml();
        RENDERER.render(document, html);
        return html.toString().replace(HIDDEN_BAR, '|');
    }

    private static Parser.Builder parser() {
        return Parser.builder()
                .maxOpenBlockParsers(MAX_NESTING)
                .maxInlineNesting(MAX_NESTING)
                .inlineParserFactory(MarkdownLimits::countingParser)
                .customBlockParserFactory(BlockFormulaParser::tryStart)
                .customInlineContentParserFactory(new InlineFormulaParser());
    }

    /** Lets a table's cell hold {@code $|s|$}. */
    private static String hideBarsInFormulas(String markdown) {
        if (markdown.indexOf('|') < 0) return markdown;
        char[] text = markdown.toCharArray();
        FORMULA_FINDER.parse(markdown).accept(new AbstractVisitor() {
            @Override
            public void visit(CustomNode node) {
                visitChildren(node);
                if (!(node instanceof Formula)) return;
                for (SourceSpan span : node.getSourceSpans()) {
                    for (int i = span.getInputIndex(); i < span.getInputIndex() + span.getLength(); i++) {
                        if (text[i] == '|' && text[i - 1] != '\\') text[i] = HIDDEN_BAR;
                    }
                }
            }
        });
        return new String(text);
    }

    private record FormulaRenderer(HtmlWriter html) implements NodeRenderer {
        @Override
        public Set<Class<? extends Node>> getNodeTypes() {
            return Set.of(Formula.class);
        }

        @Override
        public void render(Node node) {
            Formula formula = (Formula) node;
            html.tag("span", Map.of("class", formula.isDisplay() ? "math math-display" : "math math-inline"));
            html.text(formula.tex());
            html.tag("/span");
        }
    }

    /** Pages load nothing from other sites. */
    private static final class RemoteImagesToLinks extends AbstractVisitor {
        @Override
        public void visit(Image image) {
            if (!SafeHtml.isElsewhere(image.getDestination())) return;
            Link link = new Link(image.getDestination(), image.getTitle());
            if (image.getFirstChild() == null) link.appendChild(new Text("Image"));
            while (image.getFirstChild() != null) link.appendChild(image.getFirstChild());
            image.insertAfter(link);
            image.unlink();
        }
    }
}
