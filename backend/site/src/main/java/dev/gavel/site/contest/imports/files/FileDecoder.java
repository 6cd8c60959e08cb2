package dev.gavel.site.contest.imports.files;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.gavel.yaml.YamlException;
import dev.gavel.yaml.YamlReader;
import dev.gavel.yaml.YamlRules;
import dev.gavel.yaml.YamlValue;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.io.ByteOrderMark;
import org.apache.commons.io.input.BOMInputStream;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import tools.jackson.core.StreamReadFeature;
import tools.jackson.core.exc.StreamReadException;
import tools.jackson.databind.json.JsonMapper;

/** Turns a file of any format into values that know their lines. Scalars stay as typed, so 007 is not 7. */
final class FileDecoder {
    private static final int MAX_DEPTH = 20;
    private static final int MAX_VALUES = 1_000_000;
    private static final Pattern QUOTED = Pattern.compile("\"((?:[^\"]++|\"\")*+)\"");

    private final String path;
    private final Remarks remarks;
    private int values;

    FileDecoder(String path, Remarks remarks) {
        this.path = path;
        this.remarks = remarks;
    }

    /** Nothing if it is empty, or has an error. */
    Optional<YamlValue> read(ContestFileKind kind, byte[] content) {
        String text = text(content);
        if (text == null) {
            remarks.error(path, "This is not UTF-8 text. Save it as UTF-8.");
            return Optional.empty();
        }
        if (text.isBlank()) return Optional.empty();
        if (ContestFileKind.isTsv(path)) return table(kind, text);
        return path.toLowerCase(Locale.ROOT).endsWith(".json") ? json(text) : yaml(text);
    }

    private static @Nullable String text(byte[] content) {
        try (BOMInputStream in = BOMInputStream.builder()
                .setByteArray(content)
                .setByteOrderMarks(ByteOrderMark.UTF_8, ByteOrderMark.UTF_16LE, ByteOrderMark.UTF_16BE)
                .get()) {
            Charset charset = in.hasBOM() ? Charset.forName(in.getBOMCharsetName()) : UTF_8;
            String text = charset.newDecoder()
                    .decode(ByteBuffer.wrap(in.readAllBytes()))
                    .toString();
            return text.indexOf('\0') < 0 ? text.replace("\uFEFF", "") : null;
        } catch (IOException _) {
            return null;
        }
    }

    private Optional<YamlValue> yaml(String text) {
        try {
            // Text pasted from a web page has no-break spaces, which YAML does not count as spaces.
            return YamlReader.read(
                    text.replace('\u00A0', ' '), new YamlRules(MAX_DEPTH, Integer.MAX_VALUE, true, false));
        } catch (YamlException e) {
            remarks.error(path, e.getMessage());
            return Optional.empty();
        }
    }

    private Optional<YamlValue> json(String text) {
        try (JsonParser parser = JsonMapper.shared()
                .reader()
                .with(StreamReadFeature.STRICT_DUPLICATE_DETECTION)
                .createParser(text)) {
            parser.nextToken();
            YamlValue value = value(parser, 1);
            if (parser.nextToken() != null) throw new StreamReadException(parser, "More follows the end");
            return Optional.of(value);
        } catch (JacksonException e) {
            String place = e.getLocation() == null ? path : at(e.getLocation().getLineNr());
            remarks.error(
                    place,
                    "This is not valid JSON. " + StringUtils.substringBefore(e.getOriginalMessage(), " (start marker")
                            + ".");
            return Optional.empty();
        }
    }

    private YamlValue value(JsonParser parser, int depth) {
        if (depth > MAX_DEPTH || ++values > MAX_VALUES)
            throw new StreamReadException(parser, "It is nested too deeply, or has over a million values");
        int line = parser.currentTokenLocation().getLineNr();
        if (parser.isExpectedStartArrayToken()) {
            List<YamlValue> items = new ArrayList<>();
            while (parser.nextToken() != JsonToken.END_ARRAY) items.add(value(parser, depth + 1));
            return new YamlValue.Sequence(line, items);
        }
        if (parser.isExpectedStartObjectToken()) {
            Map<String, YamlValue> entries = new LinkedHashMap<>();
            for (String key = parser.nextName(); key != null; key = parser.nextName()) {
                parser.nextToken();
                entries.put(key, value(parser, depth + 1));
            }
            return new YamlValue.Mapping(line, entries);
        }
        return new YamlValue.Scalar(line, parser.getString(), parser.hasToken(JsonToken.VALUE_NULL));
    }

    private Optional<YamlValue> table(ContestFileKind kind, String text) {
        Pattern version = Pattern.compile("(?i)(\"?)(?:" + kind.stem() + "|file_version)\"?\\h+\"?[12]\"?[\\h\"]*");
        List<YamlValue> rows = new ArrayList<>();
        Boolean allQuoted = null;
        int line = 0;
        for (Iterator<String> lines = text.lines().iterator(); lines.hasNext() && rows.size() <= Fields.MAX_ROWS; ) {
            String row = lines.next();
            line++;
            if (row.isBlank()) continue;
            Matcher first = version.matcher(row.strip());
            if (first.matches()) {
                allQuoted = !first.group(1).isEmpty();
            } else if (allQuoted == null) {
                remarks.error(
                        at(line),
                        "The first line must be “" + kind.stem()
                                + "”, a tab and “1”, and tabs must separate the cells.");
                return Optional.empty();
            } else {
                row(kind, line, row, allQuoted).ifPresent(rows::add);
            }
        }
        return Optional.of(new YamlValue.Sequence(1, rows));
    }

    private Optional<YamlValue> row(ContestFileKind kind, int line, String row, boolean allQuoted) {
        String[] cells = row.stripTrailing().split("\t", -1);
        if (cells.length == 1) {
            remarks.error(at(line), "This line has one cell. Separate its cells with tabs.");
            return Optional.empty();
        }
        Map<String, YamlValue> entries = new LinkedHashMap<>();
        for (int i = 0; i < cells.length; i++) {
            String cell = unquoted(cells[i].strip(), allQuoted);
            String key = i < kind.columns().size() ? kind.columns().get(i) : "column " + (i + 1);
            entries.put(key, new YamlValue.Scalar(line, cell, cell.isEmpty()));
        }
        return Optional.of(new YamlValue.Mapping(line, entries));
    }

    /** The format has no quoting, so a team may be called "Hello". A spreadsheet quotes cells with quotes or commas. */
    private static String unquoted(String cell, boolean allQuoted) {
        Matcher quoted = QUOTED.matcher(cell);
        return quoted.matches() && (allQuoted || StringUtils.containsAny(quoted.group(1), '"', ','))
                ? quoted.group(1).replace("\"\"", "\"")
                : cell;
    }

    private String at(int line) {
        return path + ", line " + line;
    }
}
