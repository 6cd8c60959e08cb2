package dev.gavel.blob;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.nio.file.attribute.FileTime;
import java.security.DigestInputStream;
import java.security.MessageDigest;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Blobs in a folder of bounded size, which several processes may share.
 *
 * <p>A damaged file counts as absent. Each is held to its hash when first used, whenever it has been written to, and once
 * an hour. Use is recorded in the time of access, so that the time of modification tells of writes alone.
 * Whoever reads a file learns if it changed meanwhile, from a {@link CacheException}.
 */
public final class DiskCache implements BlobStore {
    private static final Logger log = LoggerFactory.getLogger(DiskCache.class);

    /** New files get this date, so that a write shows however soon it follows, and equal files look the same. */
    private static final FileTime NEW = FileTime.from(Instant.parse("2000-01-01T00:00:00Z"));

    private static final int SMALL = 8 << 10;

    /** Vouches for blobs that are read by their {@link #path}. */
    @FunctionalInterface
    public interface Watch {
        /** Throws a {@link CacheException} unless each has been whole since the watch began. */
        void confirm();
    }

    private record Stamp(FileTime written, long size) {}

    private final BoundedFolder folder;
    private final Cache<Blob, Stamp> checkedAsOf = Caffeine.newBuilder()
            .maximumSize(100_000)
            .expireAfterWrite(BoundedFolder.IN_USE)
            .executor(Runnable::run)
            .build();

    public DiskCache(Path folder, long capacity) {
        this.folder = new BoundedFolder(folder, capacity);
    }

    public Path path(Blob blob) {
        return folder.resolve(blob.sha256());
    }

    /** Making a file costs more than all else about a small blob, so one that is here already makes none. */
    @Override
    public Blob put(InputStream content) {
        try {
            byte[] head = content.readNBytes(SMALL);
            return head.length < SMALL ? putSmall(head) : putLarge(head, content);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private Blob putSmall(byte[] content) throws IOException {
        Blob blob = Blob.of(content);
        Optional<FileTime> date = dateToWrite(blob);
        if (date.isEmpty()) return blob;
        try (BoundedFolder.Draft draft = folder.new Draft()) {
            draft.write(content);
            publish(draft, blob, date.get());
        }
        return blob;
    }

    private Blob putLarge(byte[] head, InputStream rest) throws IOException {
        MessageDigest digest = Blob.newDigest();
        digest.update(head);
        try (BoundedFolder.Draft draft = folder.new Draft()) {
            draft.write(head);
            Blob blob = Blob.of(digest, head.length + new DigestInputStream(rest, digest).transferTo(draft));
            dateToWrite(blob).ifPresent(date -> publish(draft, blob, date));
            return blob;
        }
    }

    /** Nothing if it is here and whole. */
    private Optional<FileTime> dateToWrite(Blob blob) {
        if (!Files.exists(path(blob))) return Optional.of(NEW);
        if (contains(blob)) return Optional.empty();
        // A repair gets another date, or it would hide the damage from those who have been reading the file.
        return Optional.of(
                FileTime.from(Instant.now().truncatedTo(ChronoUnit.SECONDS).minusSeconds(2)));
    }

    private void publish(BoundedFolder.Draft draft, Blob blob, FileTime date) {
        draft.publish(path(blob), date, blob.size());
        checkedAsOf.put(blob, new Stamp(date, blob.size()));
    }

    /** Closing the stream confirms that what it gave was the blob. */
    @Override
    public InputStream open(Blob blob) {
        Watch watch = watch(List.of(blob));
        try {
            return new FilterInputStream(Files.newInputStream(path(blob))) {
                @Override
                public void close() throws IOException {
                    super.close();
                    watch.confirm();
                }
            };
        } catch (IOException e) {
            throw damaged(blob, e);
        }
    }

    /** Throws a {@link CacheException} unless all of them are here and whole. */
    public Watch watch(Collection<Blob> blobs) {
        Map<Blob, Stamp> before = new HashMap<>();
        for (Blob blob : blobs) {
            before.put(blob, check(blob).orElseThrow(() -> damaged(blob, new IOException("It is not whole"))));
        }
        return () -> before.forEach((blob, stamp) -> {
            try {
                if (!stamp(blob).equals(stamp)) throw new IOException("It changed while it was read");
            } catch (IOException e) {
                throw damaged(blob, e);
            }
        });
    }

    private CacheException damaged(Blob blob, IOException cause) {
        return new CacheException(
                "The cache file " + path(blob) + " is damaged or missing. The next try makes it again.", cause);
    }

    /** Whether the blob is here and whole; if so it stays for about an hour at least. */
    public boolean contains(Blob blob) {
        return check(blob).isPresent();
    }

    private Optional<Stamp> check(Blob blob) {
        try {
            Stamp stamp = stamp(blob);
            if (stamp.equals(checkedAsOf.getIfPresent(blob))) return Optional.of(stamp);
            if (Blob.of(path(blob)).equals(blob)) {
                checkedAsOf.put(blob, stamp);
                return Optional.of(stamp);
            }
            log.warn("The cache file {} is damaged, and will be made again", path(blob));
        } catch (NoSuchFileException _) {
            // It was never here, or has been evicted.
        } catch (IOException e) {
            log.warn("The cache file {} cannot be read, and will be made again: {}", path(blob), e.toString());
        }
        return Optional.empty();
    }

    private Stamp stamp(Blob blob) throws IOException {
        BasicFileAttributes attributes = BoundedFolder.touch(path(blob));
        return new Stamp(attributes.lastModifiedTime(), attributes.size());
    }

    /** Copies the blob from {@code origin} unless it is here already. */
    public void fetch(Blob blob, BlobStore origin) {
        if (!contains(blob)) copy(blob, origin);
    }

    /** Keeps a short text under any key, such as which blobs a build produced. It is evicted like a blob. */
    public void remember(String key, String text) {
        try (BoundedFolder.Draft draft = folder.new Draft()) {
            draft.write((seal(text) + text).getBytes(StandardCharsets.UTF_8));
            draft.publish(note(key), NEW, text.length());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    public Optional<String> recall(String key) {
        try {
            BoundedFolder.touch(note(key));
            String[] note = new String(Files.readAllBytes(note(key)), StandardCharsets.UTF_8).split("(?<=\n)", 2);
            return note.length == 2 && note[0].equals(seal(note[1])) ? Optional.of(note[1]) : Optional.empty();
        } catch (NoSuchFileException e) {
            return Optional.empty();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static String seal(String text) {
        return Blob.of(text).sha256() + "\n";
    }

    private Path note(String key) {
        return folder.resolve(Blob.of(key).sha256() + ".note");
    }

    /** Explains a failed write to the cache's disk, and makes room if that is full. */
    public CacheException cannotWrite(IOException cause) {
        return folder.cannotWrite(cause);
    }

    /** The free bytes on its disk. If they are fewer than wanted, it first evicts what it can to make them so. */
    public long makeRoom(long wanted) {
        return folder.makeRoom(wanted);
    }

    /** Whether the text holds the C library's words for it. */
    public static boolean meansFullDisk(String text) {
        return text.contains("No space left on device") || text.contains("quota exceeded");
    }
}
