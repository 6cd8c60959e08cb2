package dev.gavel.site.contest.clics.writing;

import com.fasterxml.jackson.annotation.JsonIgnoreProperties;
import dev.gavel.packaging.archive.PackageException;
import dev.gavel.packaging.archive.ZipArchive;
import dev.gavel.site.platform.web.RefusedException;
import dev.gavel.site.submission.intake.ProgramRequest.ProgramFile;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.PropertyNamingStrategies;
import tools.jackson.databind.annotation.JsonNaming;

/** A submission as the specification sends it. Gavel finds the entry point itself, and so does not read one. */
@JsonNaming(PropertyNamingStrategies.SnakeCaseStrategy.class)
@JsonIgnoreProperties(ignoreUnknown = true)
record PostedSubmission(
        @Nullable String id,
        @Nullable String time,
        @Nullable String contestTime,
        @Nullable String teamId,
        @Nullable String problemId,
        @Nullable String languageId,
        @Nullable List<@Nullable Zip> files) {
    /** @param data in base64 */
    @JsonIgnoreProperties(ignoreUnknown = true)
    record Zip(@Nullable String data, @Nullable String mime) {}

    private static final int MOST_ENTRIES = 1000;
    private static final int MOST_MIB = 5;

    /** The files in its zip. */
    List<@Nullable ProgramFile> unpacked() {
        Zip zip = files == null || files.size() != 1 ? null : files.getFirst();
        if (zip == null
                || zip.data() == null
                || (zip.mime() != null && !zip.mime().equals("application/zip")))
            throw RefusedException.invalid("'files' must have one element, whose 'data' is a zip in base64.");
        List<@Nullable ProgramFile> found = new ArrayList<>();
        var room = new AtomicInteger(MOST_MIB << 20);
        try (var archive = new ZipArchive(Base64.getMimeDecoder().decode(zip.data()), "files.zip", MOST_ENTRIES)) {
            archive.forEachEntry((path, content) -> {
                byte[] bytes = content.readNBytes(room.get() + 1);
                if (room.addAndGet(-bytes.length) < 0) throw tooLarge();
                if (!path.endsWith("/") && !path.startsWith("__MACOSX/"))
                    found.add(new ProgramFile(path, null, Base64.getEncoder().encodeToString(bytes)));
            });
        } catch (PackageException.TooLarge _) {
            throw tooLarge();
        } catch (IOException | PackageException | IllegalArgumentException _) {
            throw RefusedException.invalid("The 'data' is not a zip in base64.");
        }
        return found;
    }

    private static RefusedException tooLarge() {
        return RefusedException.tooLarge("The zip may hold " + MOST_ENTRIES + " entries and " + MOST_MIB + " MiB.");
    }
}
