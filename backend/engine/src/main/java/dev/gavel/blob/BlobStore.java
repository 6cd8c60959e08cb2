package dev.gavel.blob;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;

/** Holds the bytes of blobs. Its failures are {@link UncheckedIOException}s. */
public interface BlobStore {
    /** Stores the rest of the stream, which the caller closes. */
    Blob put(InputStream content);

    InputStream open(Blob blob);

    /** Stores a file that does not change meanwhile. */
    default Blob put(Path file) {
        try (InputStream in = Files.newInputStream(file)) {
            return put(in);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    default Blob put(byte[] content) {
        return put(new ByteArrayInputStream(content));
    }

    default Blob put(String text) {
        return put(text.getBytes(StandardCharsets.UTF_8));
    }

    /** Stores a blob of another store, and makes sure that it has arrived whole. */
    default Blob copy(Blob blob, BlobStore origin) {
        try (InputStream in = origin.open(blob)) {
            if (!put(in).equals(blob)) throw new IOException("Blob " + blob.sha256() + " is damaged at its origin");
            return blob;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Returns at most the first {@code limit} bytes. */
    default byte[] head(Blob blob, int limit) {
        try (InputStream in = open(blob)) {
            return in.readNBytes(limit);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
