package dev.gavel.grading.checker;

import dev.gavel.blob.Blob;
import dev.gavel.blob.BlobStore;
import dev.gavel.grading.result.Excerpt;
import dev.gavel.sandbox.Input;
import dev.gavel.sandbox.Output;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;

/** An output to check: what a program has just written, or a file that was handed in. */
public record ProducedOutput(Input stdin, long size, DefaultValidator.Content content) {
    public static ProducedOutput by(Output output) {
        return new ProducedOutput(output, output.size(), output::open);
    }

    public static ProducedOutput stored(Blob blob, BlobStore store) {
        return new ProducedOutput(new Input.Cached(blob), blob.size(), () -> store.open(blob));
    }

    public Blob keep(BlobStore store) {
        if (stdin instanceof Input.Cached(Blob blob)) return blob;
        try (InputStream in = content.open()) {
            return store.put(in);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    public Excerpt excerpt(int limit) {
        return new Excerpt(Excerpt.text(head(limit)), size > limit);
    }

    /** Returns at most the first {@code limit} bytes. */
    public byte[] head(int limit) {
        try (InputStream in = content.open()) {
            return in.readNBytes(limit);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
