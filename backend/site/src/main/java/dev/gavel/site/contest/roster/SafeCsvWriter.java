package dev.gavel.site.contest.roster;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.math.BigDecimal;
import java.util.List;
import java.util.regex.Pattern;
import org.apache.commons.csv.CSVFormat;
import org.springframework.http.ContentDisposition;
import org.springframework.http.HttpHeaders;
import org.springframework.http.MediaType;
import org.springframework.http.ResponseEntity;

/** Writes CSV in which no text can become a formula. */
public final class SafeCsvWriter {
    // Not only at a cell's start: a spreadsheet that expects semicolons or tabs starts a cell after each of those.
    private static final String CELL_START = "(?:^|(?<=[;\\t\\r\\n]))";
    private static final String FORMULA = "(?=[ \"']*+[=+\\-@＝＋－＠])";
    private static final Pattern NEEDS_GUARD = Pattern.compile(CELL_START + FORMULA);
    private static final Pattern GUARD = Pattern.compile(CELL_START + "'" + FORMULA);

    // Without the byte order mark, Excel reads the file in the machine's old code page.
    private final StringBuilder text = new StringBuilder("\uFEFF");

    /** Numbers are written as numbers, and all else as text. */
    public SafeCsvWriter row(List<?> cells) {
        try {
            CSVFormat.RFC4180.printRecord(
                    text, cells.stream().map(SafeCsvWriter::cell).toArray());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return this;
    }

    public String text() {
        return text.toString();
    }

    public ResponseEntity<byte[]> download(String fileName) {
        return ResponseEntity.ok()
                .contentType(new MediaType("text", "csv", UTF_8))
                .header(
                        HttpHeaders.CONTENT_DISPOSITION,
                        ContentDisposition.attachment()
                                .filename(fileName)
                                .build()
                                .toString())
                .body(text().getBytes(UTF_8));
    }

    /** Takes the apostrophes off again, so that a file of ours can be imported. */
    static String unguard(String cell) {
        return GUARD.matcher(cell).replaceAll("");
    }

    private static String cell(Object value) {
        return switch (value) {
            case BigDecimal number -> number.stripTrailingZeros().toPlainString();
            case Number number -> number.toString();
            default -> NEEDS_GUARD.matcher(value.toString()).replaceAll("'");
        };
    }
}
