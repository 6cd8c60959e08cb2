package dev.gavel.site.platform.branding;

import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;

/**
 * The colour that an admin picked, and the shades that take the place of {@code theme.css}'s. Contrast depends on
 * luminance alone, so each shade keeps the hue and takes a luminance at which text has WCAG's 4.5 to 1.
 *
 * @param digits six, in lower case
 */
public record AccentColour(String digits) {
    private static final Pattern DIGITS = Pattern.compile("[0-9a-f]{6}");

    /** That of {@code theme.css} and of the built-in logo. */
    public static final AccentColour BUILT_IN = new AccentColour("3a48a6");

    public AccentColour {
        if (!DIGITS.matcher(digits).matches()) throw new IllegalArgumentException("Not a colour: " + digits);
    }

    /** Reads {@code #rrggbb}, with or without its sign. */
    public static Optional<AccentColour> parse(String text) {
        String digits = text.replaceFirst("^#", "").toLowerCase(Locale.ROOT);
        return DIGITS.matcher(digits).matches() ? Optional.of(new AccentColour(digits)) : Optional.empty();
    }

    public String hex() {
        return "#" + digits;
    }

    String stylesheetPath() {
        return BrandingAssetController.STYLESHEETS + digits + ".css";
    }

    String iconPath() {
        return BrandingAssetController.ICONS + digits + ".svg";
    }

    /** Dark enough for the light theme's links, and to lie under white. */
    Rgb onLight() {
        Rgb picked = Rgb.parse(digits);
        return picked.luminance() <= 0.13 ? picked : picked.shade(0.13, 1);
    }

    String stylesheet() {
        Rgb picked = Rgb.parse(digits);
        Rgb light = onLight();
        // What is nearly black can only get lighter.
        Rgb lightHover = picked.shade(light.luminance() < 0.02 ? 0.045 : 0.62 * light.luminance(), 1);
        Rgb dark = picked.shade(Math.clamp(picked.luminance(), 0.45, 0.7), 0.85);
        return theme(":root, [data-bs-theme=\"light\"]", light, lightHover, picked.shade(0.87, 0.6), light, lightHover)
                + theme(
                        "[data-bs-theme=\"dark\"]",
                        dark,
                        picked.shade(dark.luminance() + 0.15, 0.85),
                        picked.shade(0.026, 0.35),
                        picked.shade(0.148, 0.75),
                        picked.shade(0.175, 0.75));
    }

    private static String theme(String selector, Rgb text, Rgb textHover, Rgb soft, Rgb button, Rgb buttonHover) {
        return """
                %s {
                  --gv-accent: %s;
                  --gv-accent-soft: %s;
                  --gv-button: %s;
                  --gv-button-hover: %s;
                  --bs-primary-rgb: %s;
                  --bs-link-color-rgb: %s;
                  --bs-link-hover-color-rgb: %s;
                }
                """.formatted(
                        selector,
                        text.hex(),
                        soft.hex(),
                        button.hex(),
                        buttonHover.hex(),
                        text.channels(),
                        text.channels(),
                        textHover.channels());
    }
}
