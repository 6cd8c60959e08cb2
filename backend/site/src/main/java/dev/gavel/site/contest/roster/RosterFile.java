package dev.gavel.site.contest.roster;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.gavel.site.account.PersonalDetails;
import dev.gavel.site.platform.web.Cleaning;
import dev.gavel.site.platform.web.RefusedException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.charset.Charset;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;
import org.apache.commons.io.ByteOrderMark;
import org.apache.commons.io.input.BOMInputStream;

/**
 * A table of people, as a spreadsheet saves it or as it is pasted from one. Every cell stays text, so 007 is not 7.
 *
 * @param publicNames whether its names were written for Gavel, and so may stand on a scoreboard
 * @param ignored the headings that mean nothing to us
 * @param skipped the numbers of the rows that the format adds for its own use
 */
record RosterFile(
        ClassListFormat format,
        boolean publicNames,
        Set<RosterColumn> columns,
        List<String> ignored,
        List<RosterRow> people,
        List<Long> skipped) {
    static final int MAX_BYTES = 1 << 20;
    static final int MAX_PEOPLE = 10_000;
    private static final int MAX_ROWS_ABOVE_HEADINGS = 50;
    private static final int MAX_SKIPPED = 50;
    private static final int MAX_COLUMNS = 1_024;
    private static final List<Character> SEPARATORS = List.of(',', ';', '\t', '|', ':');
    // Spelt throughout as in their first row, or "Juniors" and "juniors" would be two categories.
    private static final List<RosterColumn> SHARED =
            List.of(RosterColumn.TEAM, RosterColumn.AFFILIATION, RosterColumn.CATEGORY);
    private static final Pattern INVISIBLE = Pattern.compile("[\\uFEFF\\u200B]");

    /** The row of headings under one separator. The reading that knows the most headings is the right one. */
    private record Headings(char separator, long row, List<String> cells, ClassListFormat format, long known) {}

    /** UTF-8, or what a byte order mark says: Blackboard's “.xls” is text in UTF-16. */
    static String decode(byte[] file) {
        try (BOMInputStream in = BOMInputStream.builder()
                .setByteArray(file)
                .setByteOrderMarks(ByteOrderMark.UTF_16LE, ByteOrderMark.UTF_16BE)
                .get()) {
            if (file.length > (in.hasBOM() ? 2 * MAX_BYTES : MAX_BYTES)) throw tooLarge();
            Charset charset = in.hasBOM() ? Charset.forName(in.getBOMCharsetName()) : UTF_8;
            return charset.newDecoder()
                    .decode(ByteBuffer.wrap(in.readAllBytes()))
                    .toString();
        } catch (IOException _) {
            throw notUtf8();
        }
    }

    static RosterFile read(String saved) {
        if (saved.length() > MAX_BYTES) throw tooLarge();
        if (saved.indexOf('\0') >= 0) throw notUtf8();
        String text = INVISIBLE.matcher(saved).replaceAll("");
        if (text.isBlank()) throw RefusedException.invalid("The sheet is empty.");
        Headings headings = headings(text);
        Map<RosterColumn, Integer> positions = positions(headings);
        List<String> ignored = headings.cells().stream()
                .filter(heading ->
                        !heading.isEmpty() && headings.format().column(heading).isEmpty())
                .toList();
        ClassListFormat format = headings.format();
        List<RosterRow> people = new ArrayList<>();
        List<Long> skipped = new ArrayList<>();
        for (RosterRow row : rows(text, headings, positions)) {
            if (format.isNobody(row)) skipped.add(row.row());
            else people.add(row);
        }
        if (people.isEmpty()) throw RefusedException.invalid("The sheet has headings, but nobody below them.");
        if (people.size() > MAX_PEOPLE) throw tooMany();
        Set<RosterColumn> columns = EnumSet.copyOf(positions.keySet());
        if (people.stream().anyMatch(person -> person.email().isPresent())) columns.add(RosterColumn.EMAIL);
        boolean publicNames =
                format == ClassListFormat.NONE && headings.cells().stream().noneMatch(RosterColumn::isTranslatedName);
        return new RosterFile(format, publicNames, columns, ignored, people, skipped);
    }

    /** Whether someone gave this row a username for Gavel, and did not just leave another system's login there. */
    boolean chosenUsername(RosterRow person) {
        return format.hasOurUsernames() && !person.username().isEmpty();
    }

    boolean has(RosterColumn column) {
        return columns.contains(column)
                || (column == RosterColumn.NAME && (has(RosterColumn.FIRST_NAME) || has(RosterColumn.LAST_NAME)));
    }

    /** One line of composed characters, with single spaces between its words. */
    static String tidy(String text) {
        return Normalizer.normalize(Cleaning.NAME.apply(text), Normalizer.Form.NFC);
    }

    /** What two spellings of one name have in common. */
    static String folded(String text) {
        return Normalizer.normalize(text, Normalizer.Form.NFKC).toLowerCase(Locale.ROOT);
    }

    private static Headings headings(String text) {
        Headings best = null;
        for (char separator : SEPARATORS) {
            try (CSVParser parser = parser(text, separator)) {
                for (CSVRecord row : parser) {
                    if (row.getRecordNumber() > MAX_ROWS_ABOVE_HEADINGS + 1) break;
                    List<String> cells = cells(row);
                    ClassListFormat format = ClassListFormat.of(cells);
                    List<RosterColumn> known = cells.stream()
                            .map(format::column)
                            .flatMap(Optional::stream)
                            .toList();
                    if (known.stream().anyMatch(RosterColumn.IDENTIFYING::contains)
                            && (best == null || known.size() > best.known())) {
                        best = new Headings(separator, row.getRecordNumber(), cells, format, known.size());
                    }
                }
            } catch (IOException | UncheckedIOException _) {
                // An open quote. If this separator is the right one, reading the people reports it.
            }
        }
        if (best != null) return best;
        throw RefusedException.invalid(
                "No column is headed “username”, “email” or “student id”. Put a row of headings above the people,"
                        + " such as: username, name, team.");
    }

    private static Map<RosterColumn, Integer> positions(Headings headings) {
        Map<RosterColumn, Integer> positions = new EnumMap<>(RosterColumn.class);
        List<String> cells = headings.cells();
        for (int i = 0; i < cells.size(); i++) {
            RosterColumn column = headings.format().column(cells.get(i)).orElse(null);
            Integer earlier = column == null ? null : positions.put(column, i);
            if (earlier != null) {
                throw RefusedException.invalid(
                        "Row %d: the headings “%s” and “%s” mean the same. Remove or rename one; a team has a row for each member."
                                .formatted(headings.row(), cells.get(earlier), cells.get(i)));
            }
        }
        return positions;
    }

    private static List<RosterRow> rows(String text, Headings headings, Map<RosterColumn, Integer> positions) {
        List<RosterRow> people = new ArrayList<>();
        Map<List<Object>, String> spellings = new HashMap<>();
        long last = 0;
        try (CSVParser parser = parser(text, headings.separator())) {
            for (CSVRecord row : parser) {
                last = row.getRecordNumber();
                if (last <= headings.row()) continue;
                List<String> cells = cells(row);
                if (cells.isEmpty() || cells.equals(headings.cells())) continue;
                if (people.size() == MAX_PEOPLE + MAX_SKIPPED) throw tooMany();
                Map<RosterColumn, String> values = new EnumMap<>(RosterColumn.class);
                positions.forEach((column, at) -> {
                    if (at >= cells.size()) return;
                    values.put(
                            column,
                            SafeCsvWriter.unguard(column == RosterColumn.PASSWORD ? row.get(at) : cells.get(at)));
                });
                values.computeIfPresent(
                        RosterColumn.NAME, (_, cell) -> headings.format().name(cell));
                String login = values.getOrDefault(RosterColumn.USERNAME, "");
                if (!headings.format().hasOurUsernames() && PersonalDetails.isEmail(login)) {
                    values.merge(RosterColumn.EMAIL, login, (cell, _) -> cell.isEmpty() ? login : cell);
                }
                for (RosterColumn column : SHARED) {
                    values.computeIfPresent(
                            column, (_, cell) -> spellings.computeIfAbsent(List.of(column, folded(cell)), _ -> cell));
                }
                people.add(new RosterRow(
                        last, values, cells.size() > headings.cells().size()));
            }
        } catch (IOException | UncheckedIOException _) {
            throw RefusedException.invalid("Row " + (last + 1) + " opens a quotation mark that is never closed.");
        }
        return people;
    }

    /** Without the empty cells that spreadsheets leave at the end. */
    private static List<String> cells(CSVRecord row) {
        int size = row.size();
        while (size > 0 && tidy(row.get(size - 1)).isEmpty()) size--;
        return row.stream()
                .limit(Math.min(size, MAX_COLUMNS))
                .map(RosterFile::tidy)
                .toList();
    }

    private static CSVParser parser(String text, char separator) throws IOException {
        return CSVParser.parse(
                text,
                CSVFormat.DEFAULT
                        .builder()
                        .setDelimiter(separator)
                        .setIgnoreEmptyLines(false)
                        .setIgnoreSurroundingSpaces(true)
                        .setTrailingData(true)
                        .get());
    }

    private static RefusedException notUtf8() {
        return RefusedException.invalid("The file is not UTF-8 text. In your spreadsheet, save it as “CSV UTF-8”,"
                + " or copy the cells and paste them here.");
    }

    private static RefusedException tooMany() {
        return RefusedException.invalid("A sheet may have at most 10,000 people. Import it in parts.");
    }

    private static RefusedException tooLarge() {
        return RefusedException.invalid("A sheet may have at most 1 MiB. Import it in parts.");
    }
}
