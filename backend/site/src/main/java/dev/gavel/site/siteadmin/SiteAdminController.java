package dev.gavel.site.siteadmin;

import dev.gavel.site.account.Viewer;
import dev.gavel.site.platform.branding.AccentColour;
import dev.gavel.site.platform.branding.CurrentSite;
import dev.gavel.site.platform.branding.Logo;
import dev.gavel.site.platform.branding.Site;
import dev.gavel.site.platform.branding.SiteStore;
import dev.gavel.site.platform.web.Flash;
import dev.gavel.site.platform.web.FormErrors;
import jakarta.validation.Valid;
import java.io.IOException;
import java.io.InputStream;
import org.jspecify.annotations.Nullable;
import org.springframework.security.core.annotation.AuthenticationPrincipal;
import org.springframework.stereotype.Controller;
import org.springframework.ui.Model;
import org.springframework.validation.BindingResult;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.ModelAttribute;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.multipart.MultipartFile;
import org.springframework.web.servlet.mvc.support.RedirectAttributes;

@Controller
class SiteAdminController {
    private static final String PATH = "/admin/site";

    private final SiteStore store;
    private final CurrentSite site;
    private final BrandingEditor editor;
    private final PrivacySwitch privacy;

    SiteAdminController(SiteStore store, CurrentSite site, BrandingEditor editor, PrivacySwitch privacy) {
        this.store = store;
        this.site = site;
        this.editor = editor;
        this.privacy = privacy;
    }

    @GetMapping(PATH)
    String form(Model model) {
        Site stored = store.read();
        model.addAttribute("form", BrandingForm.of(stored));
        return page(stored, model);
    }

    @PostMapping(PATH)
    String save(
            @AuthenticationPrincipal Viewer admin,
            @Valid @ModelAttribute("form") BrandingForm form,
            BindingResult errors,
            @RequestParam(required = false) @Nullable MultipartFile logoFile,
            Model model,
            RedirectAttributes redirect)
            throws IOException {
        byte[] upload = contentOf(logoFile);
        return FormErrors.attempt(errors, () -> {
                    editor.save(admin, form, upload == null ? null : Logo.of(upload));
                    site.reload();
                    Flash.success(redirect, "The site is saved.");
                    return "redirect:" + PATH;
                })
                .orElseGet(() -> {
                    model.addAttribute("uploadLost", upload != null);
                    return page(store.read(), model);
                });
    }

    @PostMapping(PATH + "/privacy")
    String setPrivate(
            @AuthenticationPrincipal Viewer admin, @RequestParam("private") boolean wanted, RedirectAttributes redirect)
            throws InterruptedException {
        if (wanted) privacy.makePrivate(admin);
        else privacy.makePublic(admin);
        Flash.success(redirect, wanted ? "The site is private." : "The site is public.");
        return "redirect:" + PATH;
    }

    private String page(Site stored, Model model) {
        model.addAttribute("stored", stored)
                .addAttribute("saved", BrandingForm.of(stored))
                .addAttribute("privateBySetting", site.isPrivateBySetting())
                .addAttribute("builtInAccent", AccentColour.BUILT_IN.hex())
                .addAttribute("maxLogoBytes", Logo.MAX_BYTES);
        return "siteadmin/site";
    }

    /** Of one that is too large, only enough to show that. */
    private static byte @Nullable [] contentOf(@Nullable MultipartFile file) throws IOException {
        if (file == null || String.valueOf(file.getOriginalFilename()).isEmpty()) return null;
        try (InputStream content = file.getInputStream()) {
            return content.readNBytes(Logo.MAX_BYTES + 1);
        }
    }
}
