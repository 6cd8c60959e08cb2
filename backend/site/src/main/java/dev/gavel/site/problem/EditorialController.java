package dev.gavel.site.problem;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.github.benmanes.caffeine.cache.Caffeine;
import com.github.benmanes.caffeine.cache.LoadingCache;
import dev.gavel.blob.BlobStore;
import dev.gavel.packaging.StatementFiles;
import dev.gavel.site.account.Viewer;
import dev.gavel.site.platform.translation.Messages;
import dev.gavel.site.platform.web.RefusedException;
import dev.gavel.statement.Markdown;
import dev.gavel.statement.StatementSource;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.springframework.core.io.Resource;
import org.springframework.http.ResponseEntity;
import org.springframework.security.core.annotation.AuthenticationPrincipal;
import org.springframework.stereotype.Controller;
import org.springframework.ui.Model;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.util.UriUtils;

/** A problem's editorial, for its staff and for those who have solved it. That of a hidden problem stays with its staff. */
@Controller
@RequestMapping("/problems/{slug}/editorial")
class EditorialController {
    private final ProblemAccess access;
    private final ProblemCatalogue catalogue;
    private final BlobStore blobs;
    private final ServedFiles served;

    /** By version, and then by language. */
    private final LoadingCache<Long, Map<String, StatementSource>> cache;

    EditorialController(
            ProblemAccess access,
            ProblemCatalogue catalogue,
            ProblemVersions versions,
            BlobStore blobs,
            ServedFiles served) {
        this.access = access;
        this.catalogue = catalogue;
        this.blobs = blobs;
        this.served = served;
        cache = Caffeine.newBuilder()
                .maximumSize(2000)
                .build(id -> versions.materialsOf(versions.get(id)).editorials());
    }

    /** Whether there is one, and the viewer may read it. */
    boolean offeredTo(ProblemCatalogue.Entry entry, @Nullable Viewer viewer) {
        return mayRead(entry, viewer) && !cache.get(entry.problem().versionId()).isEmpty();
    }

    @GetMapping
    String show(
            @PathVariable String slug,
            @RequestParam(required = false) @Nullable String lang,
            @AuthenticationPrincipal Viewer viewer,
            Model model) {
        Problem problem = allowed(slug, viewer);
        Map<String, StatementSource> all = cache.get(problem.versionId());
        String best =
                LanguageWishes.ofReader().best(List.copyOf(all.keySet()), lang).orElse(StatementFiles.ENGLISH);
        Map.Entry<String, StatementSource> chosen = all.entrySet().stream()
                .min(Comparator.comparing(each -> !each.getKey().equals(best)))
                .orElseThrow(() -> RefusedException.notFound(Messages.text("problem.editorial.missing")));
        String files = "/problems/" + slug + "/editorial/" + UriUtils.encodePathSegment(chosen.getKey(), UTF_8);
        model.addAttribute("problem", problem)
                .addAttribute("language", chosen.getKey())
                .addAttribute(
                        "translations",
                        all.keySet().stream()
                                .map(ProblemPageModel.Translation::of)
                                .toList())
                .addAttribute("html", Markdown.toHtml(chosen.getValue().text(blobs), files));
        return "problem/editorial";
    }

    @GetMapping("/{language}/{*path}")
    ResponseEntity<Resource> file(
            @PathVariable String slug,
            @PathVariable String language,
            @PathVariable String path,
            @AuthenticationPrincipal Viewer viewer) {
        return Optional.ofNullable(cache.get(allowed(slug, viewer).versionId()).get(language))
                .map(editorial -> editorial.folder().files().get(path.replaceFirst("^/", "")))
                .map(file -> served.shown(file.blob(), path))
                .orElseThrow(() -> RefusedException.notFound(Messages.text("problem.editorial.missing-file")));
    }

    private Problem allowed(String slug, Viewer viewer) {
        Problem problem = access.visible(slug, viewer);
        if (mayRead(catalogue.entry(problem, viewer), viewer)) return problem;
        throw RefusedException.forbidden(Messages.text("problem.editorial.closed"));
    }

    private boolean mayRead(ProblemCatalogue.Entry entry, @Nullable Viewer viewer) {
        return access.mayManage(entry.problem(), viewer)
                || (entry.problem().published() && entry.progress() == SolveStatistics.Progress.SOLVED);
    }
}
