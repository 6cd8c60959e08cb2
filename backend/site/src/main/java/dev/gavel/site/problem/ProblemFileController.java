package dev.gavel.site.problem;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.gavel.blob.Blob;
import dev.gavel.blob.Bundle;
import dev.gavel.site.account.Viewer;
import dev.gavel.site.platform.translation.Messages;
import dev.gavel.site.platform.web.RefusedException;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.springframework.core.io.Resource;
import org.springframework.http.ResponseEntity;
import org.springframework.security.core.annotation.AuthenticationPrincipal;
import org.springframework.stereotype.Controller;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.RequestMapping;

/** The files of a problem's current version, for whoever may see it. */
@Controller
@RequestMapping("/problems/{slug}")
class ProblemFileController {
    private static final Pattern REFUSED = Pattern.compile("[~;%\\\\\\p{Cc}\\p{Zl}\\p{Zp}]");

    private final ProblemAccess access;
    private final ProblemVersions versions;
    private final ServedFiles served;

    ProblemFileController(ProblemAccess access, ProblemVersions versions, ServedFiles served) {
        this.access = access;
        this.versions = versions;
        this.served = served;
    }

    @GetMapping("/statements/{language}/{*path}")
    ResponseEntity<Resource> statementFile(
            @PathVariable String slug,
            @PathVariable String language,
            @PathVariable String path,
            @AuthenticationPrincipal @Nullable Viewer viewer) {
        Blob file = presentation(slug, viewer)
                .statementIn(language)
                .map(statement -> statement.files().files().get(path.replaceFirst("^/", "")))
                .map(Bundle.File::blob)
                .orElseThrow(ProblemFileController::noSuchFile);
        return served.shown(file, path);
    }

    @GetMapping("/samples/{number:\\d{1,6}}.{part:in|ans|interaction}")
    ResponseEntity<Resource> sample(
            @PathVariable String slug,
            @PathVariable int number,
            @PathVariable String part,
            @AuthenticationPrincipal @Nullable Viewer viewer) {
        List<ProblemPresentation.Sample> samples = presentation(slug, viewer).samples();
        if (number < 1 || number > samples.size()) throw noSuchFile();
        ProblemPresentation.Sample sample = samples.get(number - 1);
        String name = slug + "-" + number + "." + part;
        if (part.equals("interaction")) {
            if (sample.input() != null) throw noSuchFile();
            byte[] transcript = sample.transcript().getBytes(UTF_8);
            return served.download(transcript, name);
        }
        Blob file = part.equals("in") ? sample.input() : sample.answer();
        if (file == null) throw noSuchFile();
        return served.download(file, name);
    }

    @GetMapping("/attachments/{*path}")
    ResponseEntity<Resource> attachment(
            @PathVariable String slug, @PathVariable String path, @AuthenticationPrincipal @Nullable Viewer viewer) {
        return presentation(slug, viewer).attachments().files().entrySet().stream()
                .filter(file -> path.equals("/" + address(file.getKey())))
                .findFirst()
                .map(file -> served.download(file.getValue().blob(), file.getKey()))
                .orElseThrow(ProblemFileController::noSuchFile);
    }

    /** An attachment's path without the characters that Spring Security refuses in an address, even when encoded. */
    static String address(String path) {
        return REFUSED.matcher(path)
                .replaceAll(match -> "~%04X".formatted((int) match.group().charAt(0)));
    }

    private ProblemPresentation presentation(String slug, @Nullable Viewer viewer) {
        return versions.currentOf(access.visible(slug, viewer)).presentation();
    }

    private static RefusedException noSuchFile() {
        return RefusedException.notFound(Messages.text("problem.missing-file"));
    }
}
