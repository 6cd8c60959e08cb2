package dev.gavel.site.submission;

import dev.gavel.blob.BlobStore;
import dev.gavel.blob.Bundle;
import dev.gavel.language.Source;
import java.nio.charset.StandardCharsets;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** What a user sent, byte for byte. */
public record SubmittedProgram(String language, List<File> files) {
    private static final int SHOWN_OF_OUTPUT = 512;

    @SuppressWarnings("ArrayRecordComponent")
    public // Files are neither changed nor compared.
    record File(String name, byte[] content) {
        public String text() {
            return new String(content, StandardCharsets.UTF_8);
        }

        /** HTML cannot hold a NUL, so its picture stands in for it. Of a long output it is the beginning. */
        public String printable() {
            boolean cut = name.endsWith(".out") && content.length > SHOWN_OF_OUTPUT;
            return (cut ? new String(content, 0, SHOWN_OF_OUTPUT, StandardCharsets.UTF_8) + "…" : text())
                    .replace('\0', '␀');
        }
    }

    /** From a row with the columns {@code language}, {@code names} and {@code contents}. */
    static SubmittedProgram read(ResultSet row) throws SQLException {
        String[] names = (String[]) row.getArray("names").getArray();
        byte[][] contents = (byte[][]) row.getArray("contents").getArray();
        return new SubmittedProgram(
                row.getString("language"),
                IntStream.range(0, names.length)
                        .mapToObj(i -> new File(names[i], contents[i]))
                        .toList());
    }

    String[] names() {
        return files.stream().map(File::name).toArray(String[]::new);
    }

    byte[][] contents() {
        return files.stream().map(File::content).toArray(byte[][]::new);
    }

    public Source putIn(BlobStore store) {
        return new Source(
                language,
                new Bundle(files.stream()
                        .collect(Collectors.toMap(
                                File::name, file -> new Bundle.File(store.put(file.content()), false)))));
    }
}
