package dev.gavel.blob;

import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.BasicFileAttributeView;
import java.nio.file.attribute.BasicFileAttributes;
import java.nio.file.attribute.FileTime;
import java.nio.file.attribute.PosixFilePermission;
import java.nio.file.attribute.PosixFilePermissions;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.LongUnaryOperator;

/**
 * Files appear in it whole, by a rename. When it outgrows its capacity the least recently used go, but never those of the
 * last hour, which a judging may still need.
 */
final class BoundedFolder {
    static final Duration IN_USE = Duration.ofHours(1);
    /** What the smallest file takes on a disk. A search for a failing input makes thousands of a few bytes. */
    private static final long BLOCK = 4 << 10;

    private static final Duration TOUCH_EVERY = Duration.ofMinutes(1);
    private static final Set<PosixFilePermission> READABLE = PosixFilePermissions.fromString("rw-r--r--");

    private final String draftPrefix = "draft" + UUID.randomUUID() + "-";
    private final AtomicLong drafts = new AtomicLong();
    private final Path folder;
    private final long capacity;
    private final AtomicLong untilNextTrim = new AtomicLong();

    BoundedFolder(Path folder, long capacity) {
        this.folder = folder;
        this.capacity = capacity;
        try {
            Files.createDirectories(folder);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    Path resolve(String name) {
        return folder.resolve(name);
    }

    /**
     * On a full disk it also evicts up to half of the files, so that a disk smaller than the capacity does not stay
     * full.
     */
    CacheException cannotWrite(IOException cause) {
        if (!DiskCache.meansFullDisk(String.valueOf(cause.getMessage()))
                && folder.toFile().getUsableSpace() > 0) {
            return new CacheException("The cache folder " + folder + " cannot be written: " + cause, cause);
        }
        try {
            trim(size -> size / 2);
        } catch (IOException e) {
            cause.addSuppressed(e);
        }
        return new CacheException(
                "The disk of the cache folder " + folder + " is full. Make room there, or move GAVEL_CACHE.", cause);
    }

    long makeRoom(long wanted) {
        long lacking = wanted - folder.toFile().getUsableSpace();
        try {
            if (lacking > 0) trim(size -> size - lacking);
        } catch (IOException _) {
            // The caller learns that there is still no room.
        }
        return folder.toFile().getUsableSpace();
    }

    /** Records a use. */
    static BasicFileAttributes touch(Path file) throws IOException {
        var view = Files.getFileAttributeView(file, BasicFileAttributeView.class);
        BasicFileAttributes attributes = view.readAttributes();
        Instant now = Instant.now();
        if (attributes.lastAccessTime().toInstant().plus(TOUCH_EVERY).isBefore(now)) {
            view.setTimes(null, FileTime.from(now), null);
        }
        return attributes;
    }

    private void trim(LongUnaryOperator sizeToKeep) throws IOException {
        record Entry(Path path, long size, long usedAt) {}
        List<Entry> oldestFirst = new ArrayList<>();
        try (DirectoryStream<Path> files = Files.newDirectoryStream(folder)) {
            for (Path file : files) {
                try {
                    var it = Files.readAttributes(file, BasicFileAttributes.class);
                    oldestFirst.add(
                            new Entry(file, Math.max(BLOCK, it.size()), it.lastAccessTime().toMillis()));
                } catch (NoSuchFileException _) {
                    // Another process has just evicted it.
                }
            }
        }
        oldestFirst.sort(Comparator.comparingLong(Entry::usedAt));
        long size = oldestFirst.stream().mapToLong(Entry::size).sum();
        long excess = size - sizeToKeep.applyAsLong(size);
        long inUseSince = Instant.now().minus(IN_USE).toEpochMilli();
        for (Entry entry : oldestFirst) {
            if (excess <= 0 || entry.usedAt() > inUseSince) break;
            Files.deleteIfExists(entry.path());
            excess -= entry.size();
        }
    }

    /** A file on its way in. Its failures are unchecked, which tells them from those of the stream that fills it. */
    final class Draft extends OutputStream {
        private final Path file = folder.resolve(draftPrefix + drafts.incrementAndGet());
        private final OutputStream out;
        private boolean published;

        Draft() {
            try {
                out = Files.newOutputStream(file, StandardOpenOption.CREATE_NEW);
            } catch (IOException e) {
                throw cannotWrite(e);
            }
        }

        @Override
        public void write(int b) {
            write(new byte[] {(byte) b}, 0, 1);
        }

        @Override
        public void write(byte[] bytes, int offset, int length) {
            try {
                out.write(bytes, offset, length);
            } catch (IOException e) {
                throw cannotWrite(e);
            }
        }

        void publish(Path target, FileTime date, long size) {
            try {
                out.close();
                Files.setLastModifiedTime(file, date);
                // A program reopens its input as /dev/stdin under a uid of its own. The folders above keep others out.
                Files.setPosixFilePermissions(file, READABLE);
                Files.move(file, target, StandardCopyOption.ATOMIC_MOVE);
                published = true;
                if (untilNextTrim.addAndGet(-Math.max(BLOCK, size)) <= 0) {
                    untilNextTrim.set(capacity / 16);
                    trim(_ -> capacity);
                }
            } catch (IOException e) {
                throw cannotWrite(e);
            }
        }

        @Override
        public void close() throws IOException {
            try (out) {
                if (!published) Files.deleteIfExists(file);
            }
        }
    }
}
