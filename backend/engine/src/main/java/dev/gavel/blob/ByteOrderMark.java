package dev.gavel.blob;

import dev.gavel.explanation.Reason;
import dev.gavel.explanation.Sentence;
import java.io.IOException;
import java.io.InputStream;
import java.io.PushbackInputStream;
import java.io.UncheckedIOException;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.Optional;

/**
 * The bytes with which some programs begin a text file. UTF-8's are no part of the text. Those of UTF-16, which is what
 * {@code >} writes in Windows PowerShell, mark a file that no compiler or solution can read.
 */
public final class ByteOrderMark {
    /** Of the longest mark. */
    public static final int MAX_BYTES = 4;

    private static final byte[] UTF_8 = {(byte) 0xEF, (byte) 0xBB, (byte) 0xBF};

    private ByteOrderMark() {}

    /** Whether these bytes begin with UTF-8's. */
    public static boolean begins(byte[] head) {
        return Arrays.equals(head, 0, Math.min(head.length, UTF_8.length), UTF_8, 0, UTF_8.length);
    }

    public static InputStream skip(InputStream in) throws IOException {
        PushbackInputStream rest = new PushbackInputStream(in, UTF_8.length);
        byte[] head = rest.readNBytes(UTF_8.length);
        if (!begins(head)) rest.unread(head);
        return rest;
    }

    public static String strip(String text) {
        return text.startsWith("\uFEFF") ? text.substring(1) : text;
    }

    public static Blob strip(Blob blob, BlobStore store) {
        if (!begins(store.head(blob, UTF_8.length))) return blob;
        try (InputStream rest = skip(store.open(blob))) {
            return store.put(rest);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** What to tell the owner of a file that begins with these bytes, if they mark it as UTF-16 or UTF-32. */
    public static Optional<Sentence> tooWide(String file, byte[] head) {
        String start = HexFormat.of().formatHex(head, 0, Math.min(head.length, MAX_BYTES));
        boolean utf32 = start.equals("fffe0000") || start.equals("0000feff");
        if (!utf32 && !start.startsWith("fffe") && !start.startsWith("feff")) return Optional.empty();
        return Optional.of(Reason.WIDE_ENCODING.with(file, utf32 ? "UTF-32" : "UTF-16"));
    }

    /** The same for the first such file of a bundle. */
    public static Optional<Sentence> tooWide(Bundle files, BlobStore store) {
        return files.files().entrySet().stream()
                .flatMap(file ->
                        tooWide(file.getKey(), store.head(file.getValue().blob(), MAX_BYTES)).stream())
                .findFirst();
    }

    /** {@link #tooWide(String, byte[])} in English. */
    public static Optional<String> objection(String file, byte[] head) {
        return tooWide(file, head).map(Sentence::english);
    }

    /** {@link #tooWide(Bundle, BlobStore)} in English. */
    public static Optional<String> objection(Bundle files, BlobStore store) {
        return tooWide(files, store).map(Sentence::english);
    }
}
