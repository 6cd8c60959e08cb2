package dev.gavel.site.contest.onsite.printing;

import dev.gavel.site.contest.onsite.delivery.Desk;
import dev.gavel.site.contest.onsite.delivery.Paper;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.List;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.PDPage;
import org.apache.pdfbox.pdmodel.PDPageContentStream;
import org.apache.pdfbox.pdmodel.common.PDRectangle;
import org.jspecify.annotations.Nullable;

/** Draws a printout. Sizes are in points. */
final class PrintoutPdf {
    private static final float MARGIN = 36;
    private static final float NAME_SIZE = 14;
    private static final float SEAT_SIZE = 11;
    private static final float TEXT_SIZE = 8.5f;
    private static final float LINE_HEIGHT = 11;
    private static final float HEADER_HEIGHT = 48;
    private static final int NUMBER_COLUMNS = 6;
    private static final float NUMBER_GREY = 0.45f;
    private static final String MISSING = "\uFFFD";

    private final PrintFonts fonts;
    private final PDPageContentStream page;
    private final Paper paper;

    private PrintoutPdf(PrintFonts fonts, PDPageContentStream page, Paper paper) {
        this.fonts = fonts;
        this.page = page;
        this.paper = paper;
    }

    static byte[] render(Printout printout, @Nullable Path fallbackFont) {
        Paper paper = printout.paper();
        List<List<PrintLayout.Line>> pages = PrintLayout.pages(printout.file().text(), paper);
        try (var document = new PDDocument();
                var fonts = new PrintFonts(document, fallbackFont)) {
            // Otherwise its id comes from the clock, and the same job would never give the same file.
            document.setDocumentId(printout.jobId());
            document.getDocumentInformation().setTitle("Job " + printout.jobId());
            for (int index = 0; index < pages.size(); index++) {
                var sheet = new PDPage(new PDRectangle(paper.width(), paper.height()));
                document.addPage(sheet);
                try (var content = new PDPageContentStream(document, sheet)) {
                    var pdf = new PrintoutPdf(fonts, content, paper);
                    pdf.drawHeader(printout, "page " + (index + 1) + " of " + pages.size());
                    pdf.drawLines(pages.get(index));
                }
            }
            var bytes = new ByteArrayOutputStream();
            document.save(bytes);
            return bytes.toByteArray();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private void drawHeader(Printout printout, String pageNumber) throws IOException {
        Desk desk = printout.desk();
        float top = paper.height() - MARGIN;
        drawCut(desk.label() + " · " + desk.name(), fonts.bold(), NAME_SIZE, top - 11, 0);
        drawCut(desk.seat().isEmpty() ? "No seat" : "Seat: " + desk.seat(), fonts.bold(), SEAT_SIZE, top - 27, 0);
        String place = "Job " + printout.jobId() + " · " + pageNumber;
        drawCut(printout.file().name(), fonts.regular(), TEXT_SIZE, top - 42, place.length() + 2);
        float right = paper.width() - MARGIN;
        draw(place, fonts.regular(), TEXT_SIZE, right - width(place.length(), TEXT_SIZE), top - 42);
        page.setLineWidth(0.5f);
        page.moveTo(MARGIN, top - HEADER_HEIGHT);
        page.lineTo(right, top - HEADER_HEIGHT);
        page.stroke();
    }

    private void drawLines(List<PrintLayout.Line> lines) throws IOException {
        float y = paper.height() - MARGIN - HEADER_HEIGHT - 4;
        for (PrintLayout.Line line : lines) {
            y -= LINE_HEIGHT;
            String number = line.number() == 0 ? "»" : Integer.toString(line.number());
            page.setNonStrokingColor(NUMBER_GREY);
            draw(
                    number,
                    fonts.regular(),
                    TEXT_SIZE,
                    MARGIN + width(NUMBER_COLUMNS - 2 - number.length(), TEXT_SIZE),
                    y);
            page.setNonStrokingColor(0f);
            draw(line.text(), fonts.regular(), TEXT_SIZE, MARGIN + width(NUMBER_COLUMNS, TEXT_SIZE), y);
        }
    }

    private void drawCut(String text, PrintFonts.Face face, float size, float y, int columnsLeftFree)
            throws IOException {
        int columns = (int) ((paper.width() - 2 * MARGIN) / width(1, size));
        draw(PrintLayout.cut(text, columns - columnsLeftFree), face, size, MARGIN, y);
    }

    /** Each character begins at its own column, however wide another font's glyphs are. */
    private void draw(String text, PrintFonts.Face face, float size, float x, float y) throws IOException {
        var run = new StringBuilder();
        int runStart = 0;
        int column = 0;
        for (int codePoint : text.codePoints().toArray()) {
            int columns = PrintLayout.columns(codePoint);
            boolean visible = isVisible(codePoint);
            if (visible && columns == 1 && face.has(codePoint)) {
                run.appendCodePoint(codePoint);
            } else {
                show(run.toString(), face, size, x + width(runStart, size), y);
                run.setLength(0);
                runStart = column + columns;
                PrintFonts.Face other = null;
                if (visible)
                    other = face.has(codePoint)
                            ? face
                            : fonts.fallbackFor(codePoint).orElse(null);
                if (other != null) show(Character.toString(codePoint), other, size, x + width(column, size), y);
                else show(MISSING, face, size, x + width(column, size), y);
            }
            column += columns;
        }
        show(run.toString(), face, size, x + width(runStart, size), y);
    }

    private void show(String text, PrintFonts.Face face, float size, float x, float y) throws IOException {
        if (text.isEmpty()) return;
        page.beginText();
        page.setFont(face.font(), size);
        page.newLineAtOffset(x, y);
        page.showText(text);
        page.endText();
    }

    /** An invisible character in a program may well be its bug, so it gets a mark. */
    private static boolean isVisible(int codePoint) {
        int type = Character.getType(codePoint);
        return type != Character.CONTROL && type != Character.FORMAT && type != Character.SURROGATE;
    }

    private static float width(int columns, float size) {
        return columns * size * PrintFonts.ADVANCE;
    }
}
