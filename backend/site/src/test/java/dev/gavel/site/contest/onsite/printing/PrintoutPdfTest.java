package dev.gavel.site.contest.onsite.printing;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.gavel.site.contest.onsite.delivery.Desk;
import dev.gavel.site.contest.onsite.delivery.Paper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.Chars;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.Size;
import net.jqwik.api.constraints.StringLength;
import org.apache.pdfbox.Loader;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.text.PDFTextStripper;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PrintoutPdfTest {
    private static final Desk DESK = Desk.of(1, "17", "Σοφοί Совы", "Room 1, A4");

    @Test
    void everyPageSaysWhoseItIs() throws IOException {
        List<String> pages = pages("\tx = 1 != 2; // żółć\n".repeat(120) + "y".repeat(100), Paper.LETTER, null);

        assertThat(pages).hasSize(3).allMatch(page -> page.startsWith("17 · Σοφοί Совы\nSeat: Room 1, A4\na.cpp"));
        assertThat(pages.get(1)).contains("Job 7 · page 2 of 3").containsPattern("61 +x = 1 != 2; // żółć");
        assertThat(pages.get(2).strip()).endsWith("121 " + "y".repeat(96) + "\n» yyyy");
    }

    @Test
    void aMissingGlyphIsMarkedAndABrokenFontIsPassedOver(@TempDir Path folder) throws IOException {
        Path broken = Files.writeString(folder.resolve("broken.ttf"), "no font");

        assertThat(pages("a中\u200Bb", Paper.A4, broken).getFirst().replace(" ", ""))
                .contains("a\uFFFD\uFFFDb");
    }

    @Test
    void theOperatorsFontSuppliesChinese() throws IOException {
        Path font = Path.of("/usr/share/fonts/truetype/wqy/wqy-microhei.ttc");
        assumeTrue(Files.exists(font), "fonts-wqy-microhei is installed");

        assertThat(pages("// 中文 ok", Paper.A4, font).getFirst().replace(" ", ""))
                .contains("//中文ok");
    }

    @Property(tries = 20, seed = "15")
    void noCharacterStopsAPrintout(
            @ForAll @Size(min = 200, max = 400) List<@IntRange(min = 1, max = 0x2FFF) Integer> common,
            @ForAll @Size(20) List<@IntRange(min = 1, max = 0x10FFFF) Integer> rare)
            throws IOException {
        var text = new StringBuilder("x");
        common.forEach(text::appendCodePoint);
        rare.forEach(text::appendCodePoint);

        assertThat(pages(text.toString(), Paper.A4, null)).hasSameSizeAs(PrintLayout.pages(text.toString(), Paper.A4));
    }

    @Property(tries = 300, seed = "15")
    void wrappingLosesNothingAndOverfillsNoLine(
            @ForAll @StringLength(max = 600) @Chars({'a', 'я', '中', '\t', '\t', ' '}) String line) {
        List<PrintLayout.Line> lines = PrintLayout.pages("x" + line, Paper.A4).getFirst();

        assertThat(lines).allMatch(it -> PrintLayout.columns(it.text()) <= PrintLayout.COLUMNS);
        assertThat(lines).filteredOn(it -> it.number() != 0).containsExactly(lines.getFirst());
        assertThat(lines.stream()
                        .map(PrintLayout.Line::text)
                        .collect(Collectors.joining())
                        .replace(" ", ""))
                .isEqualTo("x" + line.replaceAll("[ \t]", ""));
    }

    @Test
    void tabsGoToTheNextStop() {
        assertThat(PrintLayout.pages("\ta\tbcde\t中\tf", Paper.A4))
                .containsExactly(List.of(new PrintLayout.Line(1, "    a   bcde    中  f")));
    }

    @Test
    void textIsReadInItsUsualEncodingsAndAllElseIsRefused() {
        assertThat(PrintableText.of("C:\\src\\a.c", "é \r\nb\r\n\r\n".getBytes(UTF_16)))
                .isEqualTo(new PrintableText("a.c", "é\nb"));
        assertThat(PrintableText.of("../", "\uFEFFa".getBytes(UTF_8))).isEqualTo(new PrintableText("text.txt", "a"));
        assertThat(PrintableText.of("a", "// é!".getBytes(ISO_8859_1)).text()).isEqualTo("// \uFFFD!");
        for (String binary : List.of("\177ELF\2\1\1\0", "%PDF-1.4", "a\1b\2c\3")) {
            assertThatThrownBy(() -> PrintableText.of("a", binary.getBytes(UTF_8)))
                    .hasMessageContaining("not a text");
        }
        assertThatThrownBy(() -> PrintableText.of("a", " \n\t\n".getBytes(UTF_8)))
                .hasMessageContaining("nothing");
        assertThatThrownBy(() -> PrintableText.of("a", new byte[(1 << 20) + 1])).hasMessageContaining("at most");
    }

    private static List<String> pages(String text, Paper paper, Path font) throws IOException {
        var printout = new Printout(7, "final", DESK, new PrintableText("a.cpp", text), paper, 1);
        try (PDDocument pdf = Loader.loadPDF(PrintoutPdf.render(printout, font))) {
            assertThat(pdf.getPage(0).getMediaBox().getHeight()).isEqualTo(paper.height());
            var reader = new PDFTextStripper();
            reader.setPageEnd("\f");
            return List.of(reader.getText(pdf).split("\f"));
        }
    }
}
