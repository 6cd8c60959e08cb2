package dev.gavel.packaging.imports;

import dev.gavel.packaging.archive.Archive;
import dev.gavel.packaging.archive.ArchiveTree;
import dev.gavel.packaging.archive.FolderArchive;
import dev.gavel.packaging.archive.PackageException;
import dev.gavel.packaging.archive.PackageWarnings;
import dev.gavel.packaging.archive.ZipArchive;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** Takes a contest's folder, or a zip of it, apart into its problem packages and its other files. */
public final class ContestArchive {
    /** Paths are relative to the folder or the zip. */
    public interface Receiver {
        /** A package, as a zip of its own that is deleted afterwards. The path ends in its name, with no extension. */
        void problem(String path, Path zip, List<String> warnings) throws IOException;

        void file(String path, Archive.File file) throws IOException;
    }

    private ContestArchive() {}

    public static boolean isZip(String name) {
        return Packages.isZip(name);
    }

    /** The paths of the files that are in no package's folder. None if the folder or the zip cannot be listed. */
    public static List<String> otherFiles(Path folderOrZip) {
        try (Archive archive = open(folderOrZip, folderOrZip.toString())) {
            ArchiveTree tree = ArchiveTree.of(archive);
            return tree.filesOutside(tree.outermost(PackageFormats::isPackage));
        } catch (IOException | PackageException _) {
            return List.of();
        }
    }

    /**
     * Reads a folder or a zip, which may also be just one package. Its failures are {@link PackageException}s.
     *
     * @param name what the folder or the zip is called
     */
    public static void read(Path folderOrZip, String name, Receiver receiver) throws IOException {
        boolean isFolder = Files.isDirectory(folderOrZip);
        try (Archive archive = open(folderOrZip, name)) {
            ArchiveTree tree = ArchiveTree.of(archive);
            List<String> folders = tree.outermost(PackageFormats::isPackage);
            List<String> others = tree.filesOutside(folders);
            if (!isFolder && folders.size() == 1 && others.isEmpty()) {
                // One folder around a package is mere wrapping. A deeper one is in a contest's folder.
                receiver.problem(
                        folders.getFirst().contains("/") ? folders.getFirst() : stem(name), folderOrZip, List.of());
                return;
            }
            Path scratch = Files.createTempFile("gavel-package", ".zip");
            try {
                for (String folder : folders) {
                    List<String> warnings;
                    try {
                        warnings = isFolder
                                ? Packages.zip(folderOrZip.resolve(folder), scratch)
                                : zip(tree, folder, scratch);
                    } catch (PackageException e) {
                        throw folder.isEmpty() ? e : new PackageException(folder + ": " + e.getMessage(), e);
                    }
                    receiver.problem(folder.isEmpty() ? name : folder, scratch, warnings);
                }
                for (String path : others) {
                    Archive.File file = tree.file(path).orElseGet(() -> linked(folderOrZip, path));
                    // Tools leave hello.zip beside the folder hello that they made it of.
                    boolean isPackage =
                            isZip(path) && !folders.contains(stem(path)) && holdsPackage(file, path, scratch);
                    if (isPackage) receiver.problem(stem(path), scratch, List.of());
                    else receiver.file(path, file);
                }
            } finally {
                Files.delete(scratch);
            }
        }
    }

    private static Archive open(Path folderOrZip, String name) throws IOException {
        return Files.isDirectory(folderOrZip) ? new FolderArchive(folderOrZip) : new ZipArchive(folderOrZip, name);
    }

    /** A link is followed only within a folder on disk, and fails only when it is opened: most files are not needed. */
    private static Archive.File linked(Path root, String path) {
        return new Archive.File(0, false, () -> {
            Path link = root.resolve(path);
            if (Files.isRegularFile(link) && link.toRealPath().startsWith(root.toRealPath()))
                return Files.newInputStream(link);
            throw new PackageException(path + " is a link that cannot be followed. Put the file itself in its place.");
        });
    }

    private static List<String> zip(ArchiveTree tree, String folder, Path target) throws IOException {
        var warnings = new PackageWarnings();
        Packages.write(tree.resolve(folder, PackageFormats.PATH_ROLES, warnings), target);
        return warnings.toList();
    }

    /** Copies it out, since a zip's index is at its end. One that cannot be listed counts, so that reading it tells why. */
    private static boolean holdsPackage(Archive.File zip, String path, Path copy) throws IOException {
        try (InputStream in = zip.opener().open();
                OutputStream out = Files.newOutputStream(copy)) {
            in.transferTo(out);
        }
        try (Archive archive = new ZipArchive(copy, path)) {
            return ArchiveTree.of(archive).outermost(PackageFormats::isPackage).size() == 1;
        } catch (PackageException _) {
            return true;
        }
    }

    private static String stem(String path) {
        return path.replaceFirst("\\.[^./]*$", "");
    }
}
