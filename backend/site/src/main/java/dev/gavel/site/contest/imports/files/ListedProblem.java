package dev.gavel.site.contest.imports.files;

import static java.util.Objects.requireNonNullElse;

import dev.gavel.packaging.PackageLimits;
import dev.gavel.packaging.archive.SettingsFile;
import dev.gavel.site.contest.ContestProblem;
import dev.gavel.site.platform.branding.ColourNames;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/**
 * An entry of problems.yaml.
 *
 * @param label in capitals
 * @param colour as {@code #rrggbb}
 */
public record ListedProblem(
        String place,
        String id,
        String label,
        String name,
        String colour,
        String colourName,
        @Nullable Duration timeLimit,
        @Nullable BigDecimal points) {

    private static final Pattern RGB = Pattern.compile("(?i)#?([0-9a-f]{3}|[0-9a-f]{6})");

    /** For a package that comes without a list. */
    public static ListedProblem ofPackage(String place, String name) {
        String id = Fields.isIdentifier(name) ? name : StringUtils.left(ListedContest.slugOf(name), 36);
        return new ListedProblem(place, id, "", "", "", "", null, null);
    }

    /** The one that a package of this name belongs to: by its id, or else by its label. */
    public static Optional<ListedProblem> ownerOf(String packageName, List<ListedProblem> list) {
        return Stream.concat(
                        list.stream().filter(it -> it.id.equalsIgnoreCase(packageName)),
                        list.stream().filter(it -> it.label.equalsIgnoreCase(packageName)))
                .findFirst();
    }

    static Optional<ListedProblem> read(Fields fields) {
        String label = fields.parsed(
                "must have from 1 to 8 letters and digits",
                text -> Optional.of(text.toUpperCase(Locale.ROOT)).filter(ContestProblem::isLabel),
                "label",
                "letter");
        String id = fields.requiredId("id", "short_name", "label", "letter");
        String rgb = fields.parsed("must be a colour such as '#ff7109'", ListedProblem::colour, "rgb");
        String colour = fields.name("color", "colour");
        fields.passOver("ordinal", "test_data_count", "uuid");
        var problem = new ListedProblem(
                fields.place(),
                id,
                requireNonNullElse(label, ""),
                fields.name("name"),
                rgb != null
                        ? rgb
                        : colour(colour).or(() -> ColourNames.colourOf(colour)).orElse(""),
                colour(colour).isPresent() ? "" : colour,
                fields.parsed(
                        "must be seconds, above 0 and at most " + PackageLimits.MAX_SECONDS,
                        ListedProblem::seconds,
                        "time_limit"),
                fields.parsed(
                        "must be from 0 to 999999, with at most two decimals",
                        ListedProblem::points,
                        "max_score",
                        "points"));
        return id.isEmpty() ? Optional.empty() : Optional.of(problem);
    }

    private static Optional<String> colour(String text) {
        Matcher rgb = RGB.matcher(text);
        if (!rgb.matches()) return Optional.empty();
        return Optional.of("#" + rgb.group(1).toLowerCase(Locale.ROOT).replaceFirst("^(.)(.)(.)$", "$1$1$2$2$3$3"));
    }

    private static Optional<Duration> seconds(String text) {
        return SettingsFile.parseNumber(text)
                .filter(time -> time.signum() > 0 && time.compareTo(BigDecimal.valueOf(PackageLimits.MAX_SECONDS)) <= 0)
                .map(time -> Duration.ofMillis(
                        time.movePointRight(3).setScale(0, RoundingMode.CEILING).longValue()));
    }

    private static Optional<BigDecimal> points(String text) {
        return text.matches("\\d{1,6}(\\.\\d{1,2})?") ? Optional.of(new BigDecimal(text)) : Optional.empty();
    }
}
