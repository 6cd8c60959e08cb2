package dev.gavel.site.platform.branding;

import java.util.HexFormat;

/** A colour of sRGB, with channels from 0 to 255. */
record Rgb(int red, int green, int blue) {
    private static final int HALVINGS = 16;

    /** From six hexadecimal digits. */
    static Rgb parse(String digits) {
        int all = HexFormat.fromHexDigits(digits);
        return new Rgb(all >> 16, (all >> 8) & 255, all & 255);
    }

    /** Relative luminance as WCAG defines it: 0 for black and 1 for white. */
    double luminance() {
        return 0.2126 * linear(red) + 0.7152 * linear(green) + 0.0722 * linear(blue);
    }

    /** The colour of this hue that has the luminance, and this one's saturation in HSL up to a limit. */
    Rgb shade(double luminance, double mostSaturation) {
        int max = Math.max(red, Math.max(green, blue));
        int min = Math.min(red, Math.min(green, blue));
        double saturation =
                max == min ? 0 : Math.min(mostSaturation, (max - min) / (255.0 - Math.abs(max + min - 255)));
        double darker = 0;
        double lighter = 1;
        for (int i = 0; i < HALVINGS; i++) {
            double middle = (darker + lighter) / 2;
            if (withHue(saturation, middle, min, max).luminance() < luminance) darker = middle;
            else lighter = middle;
        }
        return withHue(saturation, lighter, min, max);
    }

    /** A hue is where each channel stands between the least and the greatest. */
    private Rgb withHue(double saturation, double lightness, int min, int max) {
        double chroma = 255 * saturation * (1 - Math.abs(2 * lightness - 1));
        double least = 255 * lightness - chroma / 2;
        double scale = max == min ? 0 : chroma / (max - min);
        return new Rgb(
                (int) Math.round(least + scale * (red - min)), (int) Math.round(least + scale * (green - min)), (int)
                        Math.round(least + scale * (blue - min)));
    }

    String hex() {
        return "#%02x%02x%02x".formatted(red, green, blue);
    }

    /** As Bootstrap's {@code -rgb} variables have it. */
    String channels() {
        return red + ", " + green + ", " + blue;
    }

    private static double linear(int channel) {
        double value = channel / 255.0;
        return value <= 0.04045 ? value / 12.92 : Math.pow((value + 0.055) / 1.055, 2.4);
    }
}
