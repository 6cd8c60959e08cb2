package dev.gavel.site.contest.imports;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.gavel.site.platform.web.Cleaning;
import dev.gavel.site.platform.web.RefusedException;
import jakarta.servlet.http.HttpServletRequest;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import org.apache.commons.lang3.Strings;
import org.apache.commons.lang3.exception.ExceptionUtils;
import org.apache.tomcat.util.http.fileupload.FileItemIterator;
import org.apache.tomcat.util.http.fileupload.FileItemStream;
import org.apache.tomcat.util.http.fileupload.FileUpload;
import org.apache.tomcat.util.http.fileupload.FileUploadException;
import org.apache.tomcat.util.http.fileupload.InvalidFileNameException;
import org.apache.tomcat.util.http.fileupload.MultipartStream;
import org.apache.tomcat.util.http.fileupload.impl.SizeLimitExceededException;
import org.apache.tomcat.util.http.fileupload.servlet.ServletRequestContext;
import org.springframework.http.MediaType;
import org.springframework.util.FileSystemUtils;

/**
 * A multipart form, with its files on disk until it is closed. Tomcat would parse it before anyone is known to be an author,
 * and so takes only a few MiB. Nothing may ask its request for a parameter, which would start that parser.
 */
final class ReceivedForm implements AutoCloseable {
    /** @param name as the sender gave it, which may be a path */
    record SentFile(String field, String name, Path content) {}

    private static final int MAX_PARTS = 50_000;
    private static final int MAX_FIELD_BYTES = 1 << 10;
    private static final int MAX_NAME = 500;

    private final Path folder = Files.createTempDirectory("gavel-contest");
    private final Map<String, String> fields = new HashMap<>();
    private final List<SentFile> files = new ArrayList<>();

    ReceivedForm() throws IOException {}

    void read(HttpServletRequest request, long maxBytes) throws IOException {
        if (!Strings.CI.startsWith(request.getContentType(), MediaType.MULTIPART_FORM_DATA_VALUE)) {
            throw new RefusedException(
                    RefusedException.Reason.WRONG_TYPE, "Send the files as a multipart form, as curl -F does.");
        }
        var parser = new FileUpload();
        parser.setSizeMax(maxBytes);
        parser.setHeaderEncoding(UTF_8.name());
        parser.setPartHeaderSizeMax(8 * MAX_NAME);
        try {
            FileItemIterator parts = parser.getItemIterator(new ServletRequestContext(request));
            for (int count = 1; parts.hasNext(); count++) {
                if (count > MAX_PARTS) throw RefusedException.tooLarge("Send at most 50,000 files.");
                take(parts.next());
            }
        } catch (FileUploadException | MultipartStream.MalformedStreamException | InvalidFileNameException e) {
            if (ExceptionUtils.hasCause(e, SizeLimitExceededException.class))
                throw RefusedException.tooLarge("The files can have at most " + (maxBytes >> 20) + " MiB together.");
            throw RefusedException.invalid("The form was cut off, or is malformed. Send it again.");
        }
    }

    private void take(FileItemStream part) throws IOException {
        try (InputStream content = part.openStream()) {
            if (part.isFormField()) {
                if (fields.size() < MAX_FIELD_BYTES)
                    fields.put(
                            part.getFieldName(),
                            Cleaning.LINE.apply(new String(content.readNBytes(MAX_FIELD_BYTES), UTF_8)));
                return;
            }
            String name = Cleaning.LINE.apply(part.getName()).replace('\\', '/');
            if (name.length() > MAX_NAME)
                throw RefusedException.invalid("A file's name can have at most " + MAX_NAME + " characters.");
            Path copy = newFile();
            Files.copy(content, copy);
            if (!name.isEmpty()) files.add(new SentFile(part.getFieldName(), name, copy));
        }
    }

    /** A free name for a file that is deleted with the form. */
    Path newFile() {
        return folder.resolve(UUID.randomUUID().toString());
    }

    /** Empty if it was not sent. */
    String field(String name) {
        return fields.getOrDefault(name, "");
    }

    List<SentFile> files() {
        return files;
    }

    Optional<SentFile> file(String field) {
        return files.stream().filter(file -> file.field().equals(field)).findFirst();
    }

    SentFile required(String field) {
        return file(field).orElseThrow(() -> RefusedException.invalid("Send the file as the part “" + field + "”."));
    }

    @Override
    public void close() throws IOException {
        FileSystemUtils.deleteRecursively(folder);
    }
}
