package dev.gavel.site.platform.branding;

import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** Everyday English names of colours, such as someone would use to pick a balloon. */
public final class ColourNames {
    /** A name may stand for several shades. */
    private record Shade(String name, int rgb) {
        /** Squared, and weighted as the eye is most sensitive to green. */
        int distanceTo(int other) {
            int red = (rgb >> 16) - (other >> 16);
            int green = (rgb >> 8 & 0xff) - (other >> 8 & 0xff);
            int blue = (rgb & 0xff) - (other & 0xff);
            return 3 * red * red + 4 * green * green + 2 * blue * blue;
        }
    }

    private static final List<Shade> SHADES = List.of(
            new Shade("black", 0x000000),
            new Shade("grey", 0x808080),
            new Shade("grey", 0x9aa3ad),
            new Shade("silver", 0xc8c8c8),
            new Shade("white", 0xffffff),
            new Shade("red", 0xff0000),
            new Shade("red", 0xd93a3a),
            new Shade("dark red", 0x800000),
            new Shade("orange", 0xf59316),
            new Shade("yellow", 0xffff00),
            new Shade("yellow", 0xf2cf2e),
            new Shade("cream", 0xf5f0c0),
            new Shade("olive", 0x808000),
            new Shade("lime", 0x00ff00),
            new Shade("lime", 0xa6d93a),
            new Shade("light green", 0x90ee90),
            new Shade("green", 0x008000),
            new Shade("green", 0x3fa34d),
            new Shade("teal", 0x067a76),
            new Shade("cyan", 0x00ffff),
            new Shade("cyan", 0x22b8cf),
            new Shade("light blue", 0x9ad0ea),
            new Shade("blue", 0x0000ff),
            new Shade("blue", 0x2f62d9),
            new Shade("navy", 0x10156a),
            new Shade("purple", 0x800080),
            new Shade("purple", 0x8a4fd3),
            new Shade("magenta", 0xff00ff),
            new Shade("pink", 0xf17eb8),
            new Shade("pink", 0xffc0cb),
            new Shade("brown", 0x8b5020));

    private ColourNames() {}

    /** A colour of this name as {@code #rrggbb}. Of “forest green” it knows only the last word. */
    public static Optional<String> colourOf(String name) {
        String words = " " + name.toLowerCase(Locale.ROOT).replace("gray", "grey");
        return SHADES.stream()
                .filter(shade -> words.endsWith(" " + shade.name()))
                .max(Comparator.comparingInt(shade -> shade.name().length()))
                .map(shade -> "#%06x".formatted(shade.rgb()));
    }

    /** Takes a colour as {@code #rrggbb}. */
    public static String nearest(String colour) {
        int rgb = Integer.parseInt(colour.substring(1), 16);
        return SHADES.stream()
                .min(Comparator.comparingInt(shade -> shade.distanceTo(rgb)))
                .orElseThrow()
                .name();
    }
}
