package dev.gavel.cli.remote;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.gavel.packaging.archive.Archive;
import dev.gavel.packaging.archive.PackageException;
import dev.gavel.packaging.archive.UnusedFiles;
import dev.gavel.packaging.imports.ContestArchive;
import dev.gavel.site.contest.imports.ContestFolder;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import java.util.function.Consumer;

/** Writes a contest's files as the body of a multipart form, with each package's folder as a zip. */
final class ContestFilesForm implements ContestArchive.Receiver {
    private final String boundary = UUID.randomUUID().toString();
    private final OutputStream out;
    private final Consumer<String> remark;
    private final List<String> unread = new ArrayList<>();

    /** The name of the folder that is being read. It is part of an image's path if it is "organizations" itself. */
    private String folder = "";

    ContestFilesForm(OutputStream out, Consumer<String> remark) {
        this.out = out;
        this.remark = remark;
    }

    /** Returns the body's content type. */
    String write(String contest, List<Path> paths) throws IOException {
        part("name=\"contest\"", () -> new ByteArrayInputStream(contest.getBytes(UTF_8)));
        for (Path given : paths) {
            if (!Files.exists(given)) throw new PackageException(given + " does not exist.");
            Path path = given.toAbsolutePath().normalize();
            String name = String.valueOf(path.getFileName());
            // An image is known by the two folders above it.
            boolean isImage = ContestFolder.isRead(path.toString()) && !ContestFolder.describesContest(name);
            folder = name;
            if (Files.isDirectory(path)) ContestArchive.read(path, name, this);
            else
                filePart(
                        isImage
                                ? path.subpath(path.getNameCount() - 3, path.getNameCount())
                                        .toString()
                                : name,
                        () -> Files.newInputStream(path));
        }
        out.write(("--" + boundary + "--\r\n").getBytes(UTF_8));
        if (!unread.isEmpty()) remark.accept(UnusedFiles.sentence(unread));
        return "multipart/form-data; boundary=" + boundary;
    }

    @Override
    public void problem(String path, Path zip, List<String> warnings) throws IOException {
        warnings.forEach(warning -> remark.accept(path + ": " + warning));
        filePart(path + ".zip", () -> Files.newInputStream(zip));
    }

    @Override
    public void file(String path, Archive.File file) throws IOException {
        if (ContestFolder.isRead(path)) filePart(path, file.opener());
        else if (ContestFolder.isRead(folder + "/" + path)) filePart(folder + "/" + path, file.opener());
        else unread.add(path);
    }

    private void filePart(String name, Archive.Opener content) throws IOException {
        part("name=\"file\"; filename=\"" + name.replaceAll("[\"\\\\\\p{Cc}]", "_") + '"', content);
    }

    private void part(String disposition, Archive.Opener content) throws IOException {
        out.write(
                ("--" + boundary + "\r\nContent-Disposition: form-data; " + disposition + "\r\n\r\n").getBytes(UTF_8));
        try (InputStream in = content.open()) {
            in.transferTo(out);
        }
        out.write("\r\n".getBytes(UTF_8));
    }
}
