package dev.gavel.site.contest.imports;

import dev.gavel.packaging.archive.Archive;
import dev.gavel.packaging.archive.PackageException;
import dev.gavel.packaging.imports.ContestArchive;
import dev.gavel.site.contest.affiliation.OrganizationImage;
import dev.gavel.site.contest.imports.files.ImageFile;
import dev.gavel.site.contest.imports.files.Remarks;
import dev.gavel.site.platform.branding.Logo;
import dev.gavel.site.platform.web.RefusedException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** Sorts the files of one form by what they are, looking inside its zips. */
final class SortedFiles implements ContestArchive.Receiver {
    record PackageZip(String path, Path zip, List<String> warnings) {
        String name() {
            return path.substring(path.lastIndexOf('/') + 1);
        }
    }

    record Image(OrganizationImage image, Path content) {}

    private static final int MAX_TEXT_MIB = 32;
    private static final int MAX_PACKAGES = 200;
    private static final int MAX_IMAGES = 20_000;
    private static final int MAX_UNPACKED_GIB = 8;

    final Map<String, byte[]> texts = new TreeMap<>();
    final Map<String, PackageZip> packages = new TreeMap<>();
    final Map<String, Image> images = new TreeMap<>();
    final Remarks remarks = new Remarks();

    private final ReceivedForm form;
    private int textBytes;
    private long unpackedBytes;

    SortedFiles(ReceivedForm form) {
        this.form = form;
    }

    void add(String name, Path content) throws IOException {
        try {
            if (ContestArchive.isZip(name)) ContestArchive.read(content, name, this);
            else file(name, new Archive.File(Files.size(content), false, () -> Files.newInputStream(content)));
        } catch (PackageException e) {
            String message = String.valueOf(e.getMessage());
            throw RefusedException.invalid(message.startsWith(name) ? message : name + ": " + message);
        }
    }

    @Override
    public void problem(String path, Path zip, List<String> warnings) throws IOException {
        if (packages.size() == MAX_PACKAGES)
            throw RefusedException.tooLarge("Send at most " + MAX_PACKAGES + " packages.");
        if (packages.put(path, new PackageZip(path, Files.copy(zip, room(Files.size(zip))), warnings)) != null)
            throw twice(path);
    }

    @Override
    public void file(String path, Archive.File file) throws IOException {
        if (ContestFolder.describesContest(path)) {
            byte[] text = head(file, (MAX_TEXT_MIB << 20) - textBytes + 1);
            textBytes += text.length;
            if (textBytes > MAX_TEXT_MIB << 20)
                throw RefusedException.tooLarge(
                        "The YAML, JSON and TSV files can have at most " + MAX_TEXT_MIB + " MiB together.");
            if (texts.put(path, text) != null) throw twice(path);
        } else if (ImageFile.isOne(path)) {
            image(path, head(file, Logo.MAX_BYTES + 1));
        } else {
            remarks.note("Files that are not imported", path);
        }
    }

    private void image(String path, byte[] content) throws IOException {
        OrganizationImage image = ImageFile.read(path, content).orElse(null);
        if (image == null) {
            remarks.note(
                    "Images that are left out, because they are not PNG, JPEG or SVG of at most "
                            + (Logo.MAX_BYTES >> 10) + " KiB",
                    path);
            return;
        }
        if (images.size() == MAX_IMAGES) throw RefusedException.tooLarge("Send at most 20,000 images.");
        String key = image.organizationId() + "/" + image.fileName();
        if (images.put(key, new Image(image, Files.write(room(content.length), content))) != null) throw twice(key);
    }

    /** A file for so many bytes. Each zip has its own limit, but there may be many zips. */
    private Path room(long bytes) {
        unpackedBytes += bytes;
        if (unpackedBytes > (long) MAX_UNPACKED_GIB << 30)
            throw RefusedException.tooLarge(
                    "The packages and images can have at most " + MAX_UNPACKED_GIB + " GiB together.");
        return form.newFile();
    }

    private static byte[] head(Archive.File file, int limit) throws IOException {
        try (InputStream in = file.opener().open()) {
            return in.readNBytes(limit);
        }
    }

    private static RefusedException twice(String path) {
        return RefusedException.invalid(path + " was sent twice.");
    }
}
