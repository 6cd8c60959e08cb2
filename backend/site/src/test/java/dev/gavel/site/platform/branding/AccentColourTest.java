package dev.gavel.site.platform.branding;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.springframework.core.io.ClassPathResource;

class AccentColourTest {
    private static final double AA = 4.5;
    private static final Rgb WHITE = new Rgb(255, 255, 255);
    private static final Pattern COLOUR = Pattern.compile("--([\\w-]+): (?:#(\\w+)|(\\d+), (\\d+), (\\d+));");

    @Property(tries = 3000, seed = "1")
    void textIsReadableWhateverIsPicked(
            @ForAll @IntRange(max = 255) int red,
            @ForAll @IntRange(max = 255) int green,
            @ForAll @IntRange(max = 255) int blue)
            throws IOException {
        String builtIn = new ClassPathResource("static/css/theme.css").getContentAsString(UTF_8);
        String picked = AccentColour.parse(new Rgb(red, green, blue).hex())
                .orElseThrow()
                .stylesheet();
        for (String theme : List.of("light", "dark")) {
            Map<String, Rgb> colours = colours(builtIn, theme);
            assertThat(colours(picked, theme)).hasSize(7);
            colours.putAll(colours(picked, theme));
            for (String text :
                    List.of("gv-accent", "bs-link-color-rgb", "bs-link-hover-color-rgb", "gv-text", "gv-muted")) {
                for (String ground : List.of("gv-page", "gv-surface", "gv-sunken", "gv-accent-soft")) {
                    assertThat(contrast(colours.get(text), colours.get(ground)))
                            .as("%s on %s in the %s theme", text, ground, theme)
                            .isGreaterThanOrEqualTo(AA);
                }
            }
            assertThat(contrast(WHITE, colours.get("gv-button"))).isGreaterThanOrEqualTo(AA);
            assertThat(contrast(WHITE, colours.get("gv-button-hover"))).isGreaterThanOrEqualTo(AA);
            assertThat(contrast(colours.get("gv-button"), colours.get("gv-surface")))
                    .isGreaterThanOrEqualTo(3);
        }
    }

    @Example
    void contrastIsThatOfWcag() {
        assertThat(contrast(WHITE, Rgb.parse("000000"))).isCloseTo(21, within(0.001));
        assertThat(contrast(WHITE, Rgb.parse("767676"))).isCloseTo(4.54, within(0.01));
        assertThat(contrast(WHITE, Rgb.parse("0000ff"))).isCloseTo(8.59, within(0.01));
    }

    @Example
    void aReadableColourIsKeptAndAnotherKeepsItsHue() {
        assertThat(new AccentColour("8c1515").onLight().hex()).isEqualTo("#8c1515");
        Rgb yellow = new AccentColour("ffff00").onLight();
        assertThat(yellow.red()).isEqualTo(yellow.green()).isBetween(90, 120);
        assertThat(yellow.blue()).isZero();
    }

    private static Map<String, Rgb> colours(String css, String theme) {
        int start = css.indexOf("[data-bs-theme=\"" + theme + "\"] {");
        Map<String, Rgb> colours = new HashMap<>();
        COLOUR.matcher(css.substring(start, css.indexOf('}', start)))
                .results()
                .forEach(it -> colours.put(
                        it.group(1),
                        it.group(2) == null
                                ? new Rgb(
                                        Integer.parseInt(it.group(3)),
                                        Integer.parseInt(it.group(4)),
                                        Integer.parseInt(it.group(5)))
                                : Rgb.parse(
                                        it.group(2).length() == 3
                                                ? it.group(2).replaceAll("\\w", "$0$0")
                                                : it.group(2))));
        return colours;
    }

    private static double contrast(Rgb one, Rgb other) {
        double ratio = (one.luminance() + 0.05) / (other.luminance() + 0.05);
        return Math.max(ratio, 1 / ratio);
    }
}
