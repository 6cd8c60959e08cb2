package dev.gavel.packaging.imports;

import dev.gavel.blob.BlobStore;
import dev.gavel.language.Languages;
import dev.gavel.packaging.ProblemPackage;
import dev.gavel.packaging.archive.Archive;
import dev.gavel.packaging.archive.ArchiveTree;
import dev.gavel.packaging.archive.FolderArchive;
import dev.gavel.packaging.archive.PackageException;
import dev.gavel.packaging.archive.PackageFile;
import dev.gavel.packaging.archive.PackageFolder;
import dev.gavel.packaging.archive.PackageWarnings;
import dev.gavel.packaging.archive.ZipArchive;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import java.util.zip.Deflater;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipArchiveOutputStream;

/** Finds and reads problem packages. Its failures are {@link PackageException}s. */
public final class Packages {
    private static final int MAX_SEARCH_DEPTH = 8;
    private static final int MAX_IN_ONE_ZIP = 200;

    /**
     * What a zip of several packages holds.
     *
     * @param members the paths in it of the packages, which are folders or zips
     * @param warnings name its other files
     */
    public record Contents(List<String> members, List<String> warnings) {}

    private Packages() {}

    /**
     * The packages at a path, in order: itself if it is one, or else the folders and zips below it. A package inside a
     * zip has a path such as {@code contest.zip/sum}, which {@link #read} understands.
     */
    public static List<Path> find(Path path) {
        if (!Files.exists(path)) throw new PackageException(path + " does not exist.");
        if (!Files.isDirectory(path)) return inZip(path);
        List<Path> found = new ArrayList<>();
        try {
            search(path, 0, new HashSet<>(), found);
        } catch (IOException e) {
            throw unreadable(path, e);
        } catch (UncheckedIOException e) {
            throw unreadable(path, Objects.requireNonNull(e.getCause()));
        }
        if (found.isEmpty())
            throw new PackageException(path + " holds no problem package. " + PackageFormats.whatMarksOne());
        return found;
    }

    /** Nothing unless the zip is a collection of packages, such as a contest's. */
    public static Optional<Contents> contents(Path zip, String fileName) {
        try (Archive archive = new ZipArchive(zip, fileName)) {
            ArchiveTree tree = ArchiveTree.of(archive);
            List<String> members = members(tree);
            if (members.isEmpty()
                    || (members.size() == 1 && tree.file(members.getFirst()).isEmpty())) return Optional.empty();
            if (members.size() > MAX_IN_ONE_ZIP)
                throw new PackageException(fileName + " holds more than " + MAX_IN_ONE_ZIP + " packages.");
            PackageWarnings warnings = new PackageWarnings();
            warnings.passOverFiles(tree.filesOutside(members));
            return Optional.of(new Contents(members, warnings.toList()));
        } catch (IOException e) {
            throw unreadable(zip, e);
        }
    }

    /** Which limit a zip is past, by its index alone. Other faults are left for {@link #read} to report. */
    public static Optional<String> excess(Path zip, String fileName) {
        try (Archive archive = new ZipArchive(zip, fileName)) {
            ArchiveTree.of(archive);
            return Optional.empty();
        } catch (PackageException.TooLarge e) {
            return Optional.of(String.valueOf(e.getMessage()));
        } catch (IOException | PackageException _) {
            return Optional.empty();
        }
    }

    /** Writes a package's folder as a zip that needs nothing outside it. Returns warnings of what was left out. */
    public static List<String> zip(Path folder, Path target) {
        try (Archive archive = new FolderArchive(folder)) {
            PackageWarnings warnings = new PackageWarnings();
            write(onlyPackage(ArchiveTree.of(archive), warnings), target);
            return warnings.toList();
        } catch (IOException e) {
            throw unreadable(folder, e);
        }
    }

    static void write(PackageFolder root, Path target) throws IOException {
        try (var zip = new ZipArchiveOutputStream(target)) {
            zip.setLevel(Deflater.BEST_SPEED);
            for (PackageFile file : root.allFiles().toList()) {
                var entry = new ZipArchiveEntry(file.path());
                entry.setUnixMode(file.content().file().executable() ? 0100755 : 0100644);
                zip.putArchiveEntry(entry);
                try (InputStream in = file.content().file().opener().open()) {
                    in.transferTo(zip);
                }
                zip.closeArchiveEntry();
            }
        }
    }

    /** Reads a folder or a zip, whose name gives the slug. */
    public static ProblemPackage read(Path folderOrZip, BlobStore store, Languages languages) {
        Path name = folderOrZip.toAbsolutePath().normalize().getFileName();
        return read(folderOrZip, name == null ? "" : name.toString(), store, languages);
    }

    /** Reads a package that goes by another name than its path's, such as an upload in a temporary file. */
    public static ProblemPackage read(Path folderOrZip, String fileName, BlobStore store, Languages languages) {
        Path whole = folderOrZip;
        while (whole != null && !Files.exists(whole)) whole = whole.getParent();
        if (whole == null || (Files.isDirectory(whole) && !whole.equals(folderOrZip)))
            throw new PackageException(folderOrZip + " does not exist.");
        String member = whole.relativize(folderOrZip).toString();
        try (Archive archive = Files.isDirectory(whole) ? new FolderArchive(whole) : new ZipArchive(whole, fileName)) {
            ArchiveTree tree = ArchiveTree.of(archive);
            Optional<Archive.File> inner = tree.file(member);
            if (inner.isPresent()) return readInner(inner.get(), fileName, store, languages);
            PackageWarnings warnings = new PackageWarnings();
            PackageFolder root = member.isEmpty()
                    ? onlyPackage(tree, warnings)
                    : tree.resolve(member, PackageFormats.PATH_ROLES, warnings);
            return PackageFormats.of(root).read(root, fileName, store, languages, warnings);
        } catch (IOException e) {
            throw unreadable(folderOrZip, e);
        }
    }

    /** A zip's index is at its end, so one inside another has to be copied out. */
    private static ProblemPackage readInner(Archive.File zip, String fileName, BlobStore store, Languages languages)
            throws IOException {
        Path copy = Files.createTempFile("gavel-package", ".zip");
        try (InputStream in = zip.opener().open();
                OutputStream out = Files.newOutputStream(copy)) {
            in.transferTo(out);
            return read(copy, fileName, store, languages);
        } finally {
            Files.delete(copy);
        }
    }

    private static List<Path> inZip(Path zip) {
        return contents(zip, nameOf(zip))
                .map(contents -> contents.members().stream().map(zip::resolve).toList())
                .orElse(List.of(zip));
    }

    private static void search(Path folder, int depth, Set<Path> seen, List<Path> found) throws IOException {
        if (!seen.add(folder.toRealPath())) return;
        if (PackageFormats.isPackage(path -> namesIn(folder.resolve(path)))) {
            found.add(folder);
            return;
        }
        List<Path> children;
        try (Stream<Path> listing = Files.list(folder)) {
            children = listing.sorted().toList();
        }
        for (Path child : children) {
            if (ArchiveTree.isClutter(nameOf(child))) continue;
            if (Files.isDirectory(child)) {
                if (depth < MAX_SEARCH_DEPTH) search(child, depth + 1, seen, found);
            } else if (isZip(nameOf(child))) {
                found.addAll(packagesIn(child));
            }
        }
    }

    /** A zip that cannot be listed counts, so that reading it reports why. */
    private static List<Path> packagesIn(Path zip) {
        try (Archive archive = new ZipArchive(zip, nameOf(zip))) {
            return members(ArchiveTree.of(archive)).isEmpty() ? List.of() : inZip(zip);
        } catch (IOException | PackageException _) {
            return List.of(zip);
        }
    }

    /** The outermost folders that are packages or, if there are none, the zips that may be. */
    private static List<String> members(ArchiveTree tree) {
        List<String> folders = tree.outermost(PackageFormats::isPackage);
        return folders.isEmpty()
                ? tree.filesOutside(List.of()).stream().filter(Packages::isZip).toList()
                : folders;
    }

    private static PackageFolder onlyPackage(ArchiveTree tree, PackageWarnings warnings) {
        List<String> roots = tree.outermost(PackageFormats::isPackage);
        if (roots.isEmpty()) throw PackageFormats.notAPackage();
        if (roots.size() > 1) {
            throw new PackageException("This holds %d packages (%s, %s%s). Give them one at a time."
                    .formatted(roots.size(), roots.get(0), roots.get(1), roots.size() > 2 ? ", …" : ""));
        }
        warnings.passOverFiles(tree.filesOutside(roots));
        return tree.resolve(roots.getFirst(), PackageFormats.PATH_ROLES, warnings);
    }

    static boolean isZip(String name) {
        return name.matches("(?i).*\\.(zip|kpp)");
    }

    private static Set<String> namesIn(Path folder) {
        if (!Files.isDirectory(folder)) return Set.of();
        try (Stream<Path> listing = Files.list(folder)) {
            return listing.map(Packages::nameOf).collect(Collectors.toSet());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static String nameOf(Path path) {
        return String.valueOf(path.getFileName());
    }

    private static PackageException unreadable(Path path, IOException e) {
        String cause = e instanceof AccessDeniedException ? "no permission for " + e.getMessage() : e.getMessage();
        return new PackageException(nameOf(path) + " cannot be read: " + cause, e);
    }
}
