package dev.gavel.site.contest.scoreboard;

import dev.gavel.site.account.Viewer;
import dev.gavel.site.contest.ContestAccess;
import dev.gavel.site.contest.ContestViewer;
import dev.gavel.site.contest.affiliation.OrganizationImages;
import dev.gavel.site.platform.translation.Messages;
import dev.gavel.site.platform.web.Assets;
import dev.gavel.site.platform.web.RefusedException;
import java.time.Duration;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.springframework.http.CacheControl;
import org.springframework.http.MediaType;
import org.springframework.http.ResponseEntity;
import org.springframework.security.core.annotation.AuthenticationPrincipal;
import org.springframework.stereotype.Controller;
import org.springframework.util.DigestUtils;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;

/** Serves the logos that a board shows and the API names. They tell who takes part, so they are for those who may see rivals. */
@Controller
class OrganizationImageController {
    private static final String IMAGE = "/contests/{slug}/organizations/{id}/{file}";

    /** A new import may replace an image under its old name. */
    private static final CacheControl FOR_AN_HOUR =
            CacheControl.maxAge(Duration.ofHours(1)).cachePrivate();

    private final ContestAccess access;
    private final OrganizationImages images;

    OrganizationImageController(ContestAccess access, OrganizationImages images) {
        this.access = access;
        this.images = images;
    }

    @GetMapping({IMAGE, "/api" + IMAGE, "/api/v4" + IMAGE})
    ResponseEntity<byte[]> image(
            @PathVariable String slug,
            @PathVariable String id,
            @PathVariable String file,
            @AuthenticationPrincipal @Nullable Viewer viewer) {
        OrganizationImages.Content image = Optional.of(access.contestViewer(slug, viewer))
                .filter(ContestViewer::seesRivals)
                .flatMap(contestViewer -> images.content(contestViewer.contestId(), id, file))
                .orElseThrow(() -> RefusedException.notFound(Messages.text("awards.no-image")));
        return ResponseEntity.ok()
                .contentType(MediaType.parseMediaType(image.mediaType()))
                .cacheControl(FOR_AN_HOUR)
                .eTag(DigestUtils.md5DigestAsHex(image.bytes()))
                .header("Content-Security-Policy", Assets.UPLOAD_POLICY)
                .body(image.bytes());
    }
}
