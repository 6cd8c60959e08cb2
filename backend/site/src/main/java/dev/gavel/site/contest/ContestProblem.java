package dev.gavel.site.contest;

import dev.gavel.site.platform.branding.ColourNames;
import dev.gavel.site.problem.ProblemTitles;
import java.math.BigDecimal;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * A problem as one contest has it.
 *
 * @param id by which runs name it; not the problem's own
 * @param problemId null, as is {@code slug}, if only its results were imported
 * @param externalId its id in the files that it was imported from
 * @param colour as {@code #rrggbb}
 * @param colourName what those files call its colour, or else the nearest common name
 * @param points what full marks on it are worth
 * @param withdrawn it takes no submissions, and its runs count for nothing
 */
public record ContestProblem(
        long id,
        @Nullable Long problemId,
        @Nullable String slug,
        String title,
        ProblemTitles titles,
        @Nullable String externalId,
        String label,
        String colour,
        String colourName,
        BigDecimal points,
        boolean withdrawn) {
    private static final Pattern LABEL = Pattern.compile("[A-Za-z0-9]{1,8}");

    public static boolean isLabel(String text) {
        return LABEL.matcher(text).matches();
    }

    /** With these settings. A new colour gets a new name. */
    public ContestProblem with(String newLabel, String newColour, BigDecimal newPoints) {
        String name = newColour.equals(colour) ? colourName : ColourNames.nearest(newColour);
        return new ContestProblem(
                id, problemId, slug, title, titles, externalId, newLabel, newColour, name, newPoints, withdrawn);
    }

    /** As a contest's files know it. The title counts only while it has no package. */
    public ContestProblem knownAs(@Nullable String newId, String newTitle, String newColourName) {
        return new ContestProblem(
                id, problemId, slug, newTitle, titles, newId, label, colour, newColourName, points, withdrawn);
    }

    /** That of the statement which the current reader would get. */
    public String titleForReader() {
        return titles.forReader(title);
    }

    public String path(Contest contest) {
        return contest.path() + "/problems/" + label;
    }

    /** Black or white, whichever reads better on its colour. */
    public String ink() {
        int rgb = Integer.parseInt(colour.substring(1), 16);
        double luminance = 0.2126 * linear(rgb >> 16) + 0.7152 * linear(rgb >> 8) + 0.0722 * linear(rgb);
        return luminance > 0.18 ? "#000000" : "#ffffff";
    }

    private static double linear(int channel) {
        return Math.pow((channel & 0xff) / 255.0, 2.2);
    }
}
