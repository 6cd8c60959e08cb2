package dev.gavel.site.platform.branding;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.gavel.site.platform.web.Assets;
import dev.gavel.site.platform.web.RefusedException;
import java.io.IOException;
import java.time.Duration;
import org.springframework.core.io.ClassPathResource;
import org.springframework.http.CacheControl;
import org.springframework.http.MediaType;
import org.springframework.http.ResponseEntity;
import org.springframework.stereotype.Controller;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;

/** Serves the logo, and what the accent colour makes. The addresses are those of assets, so they are open to all. */
@Controller
class BrandingAssetController {
    static final String LOGOS = "/img/site/logo/";
    static final String ICONS = "/img/site/icon/";
    static final String STYLESHEETS = "/css/site/accent/";

    private static final CacheControl FOR_EVER =
            CacheControl.maxAge(Duration.ofDays(365)).cachePublic().immutable();
    /** The address names only the colour, and a new release may make something else of it. */
    private static final CacheControl FOR_A_DAY =
            CacheControl.maxAge(Duration.ofDays(1)).cachePublic();

    private final CurrentSite site;
    private final String builtInLogo;

    BrandingAssetController(CurrentSite site) throws IOException {
        this.site = site;
        this.builtInLogo = new ClassPathResource("static/img/gavel.svg").getContentAsString(UTF_8);
    }

    @GetMapping(LOGOS + "{file}")
    ResponseEntity<byte[]> logo(@PathVariable String file) {
        Logo logo = site.get().branding().logo();
        // The page may have come from a node that heard of a new logo sooner.
        if (logo == null || !logo.fileName().equals(file))
            logo = site.confirmed().branding().logo();
        if (logo == null || !logo.fileName().equals(file)) throw noSuchFile();
        return asset(logo.format().type(), FOR_EVER, logo.content());
    }

    @GetMapping(ICONS + "{colour}.svg")
    ResponseEntity<byte[]> icon(@PathVariable String colour) {
        String icon = builtInLogo.replace(
                AccentColour.BUILT_IN.hex(), accent(colour).onLight().hex());
        return asset(Logo.Format.SVG.type(), FOR_A_DAY, icon.getBytes(UTF_8));
    }

    @GetMapping(STYLESHEETS + "{colour}.css")
    ResponseEntity<byte[]> stylesheet(@PathVariable String colour) {
        return asset(
                new MediaType("text", "css"),
                FOR_A_DAY,
                accent(colour).stylesheet().getBytes(UTF_8));
    }

    private static AccentColour accent(String colour) {
        return AccentColour.parse(colour).orElseThrow(BrandingAssetController::noSuchFile);
    }

    private static RefusedException noSuchFile() {
        return RefusedException.notFound("There is no such file.");
    }

    private static ResponseEntity<byte[]> asset(MediaType type, CacheControl caching, byte[] content) {
        return ResponseEntity.ok()
                .contentType(type)
                .cacheControl(caching)
                .header("Content-Security-Policy", Assets.UPLOAD_POLICY)
                .body(content);
    }
}
