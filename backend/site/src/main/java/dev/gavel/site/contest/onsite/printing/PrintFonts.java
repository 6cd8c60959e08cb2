package dev.gavel.site.contest.onsite.printing;

import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import org.apache.fontbox.ttf.CmapLookup;
import org.apache.fontbox.ttf.TTFParser;
import org.apache.fontbox.ttf.TrueTypeCollection;
import org.apache.fontbox.ttf.TrueTypeFont;
import org.apache.pdfbox.io.RandomAccessReadBuffer;
import org.apache.pdfbox.io.RandomAccessReadBufferedFile;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.font.PDType0Font;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** The fonts of one PDF. Only the glyphs that it uses are embedded. Close this after the document has been saved. */
final class PrintFonts implements Closeable {
    record Face(PDType0Font font, CmapLookup glyphs) {
        boolean has(int codePoint) {
            return glyphs.getGlyphId(codePoint) != 0;
        }
    }

    /** The width of each of the built-in font's characters, as a share of its size. */
    static final float ADVANCE = 0.6f;

    private static final Logger log = LoggerFactory.getLogger(PrintFonts.class);
    private static final String BUILT_IN = "/com/formdev/flatlaf/fonts/jetbrains_mono/JetBrainsMono-";

    private final PDDocument document;
    private final List<Closeable> opened = new ArrayList<>();
    private final Face regular;
    private final Face bold;
    private @Nullable Path unreadFallback;
    private @Nullable Face fallback;

    PrintFonts(PDDocument document, @Nullable Path fallbackFile) throws IOException {
        this.document = document;
        this.unreadFallback = fallbackFile;
        this.regular = builtIn("Regular");
        this.bold = builtIn("Bold");
    }

    Face regular() {
        return regular;
    }

    Face bold() {
        return bold;
    }

    /** The operator's font, if it has the character. Such a font is large, so it is read only when one is missing. */
    Optional<Face> fallbackFor(int codePoint) {
        Path file = unreadFallback;
        unreadFallback = null;
        if (file != null) {
            try {
                fallback = face(read(file));
            } catch (IOException | RuntimeException e) {
                log.warn("Printing goes on without GAVEL_PRINT_FONT, which cannot be embedded: {}", e.getMessage());
            }
        }
        return Optional.ofNullable(fallback).filter(face -> face.has(codePoint));
    }

    @Override
    public void close() throws IOException {
        for (Closeable file : opened) file.close();
    }

    private Face builtIn(String weight) throws IOException {
        try (InputStream file =
                Objects.requireNonNull(PrintFonts.class.getResourceAsStream(BUILT_IN + weight + ".ttf"))) {
            return face(new TTFParser().parse(new RandomAccessReadBuffer(file)));
        }
    }

    /** Of a collection, the first font. */
    private TrueTypeFont read(Path file) throws IOException {
        if (!file.toString().toLowerCase(Locale.ROOT).endsWith(".ttc")) {
            var content = new RandomAccessReadBufferedFile(file);
            opened.add(content);
            return new TTFParser().parse(content);
        }
        var collection = new TrueTypeCollection(file.toFile());
        opened.add(collection);
        List<TrueTypeFont> fonts = new ArrayList<>();
        collection.processAllFonts(fonts::add);
        return fonts.getFirst();
    }

    private Face face(TrueTypeFont font) throws IOException {
        // Code is read character by character, so no ligatures.
        font.setEnableGsub(false);
        if (font.getGlyph() == null) throw new IOException("It has no TrueType outlines.");
        return new Face(PDType0Font.load(document, font, true), font.getUnicodeCmapLookup());
    }
}
