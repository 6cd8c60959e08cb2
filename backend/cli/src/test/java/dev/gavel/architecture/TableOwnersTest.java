package dev.gavel.architecture;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.gavel.site.GavelApplication;
import jakarta.persistence.CollectionTable;
import jakarta.persistence.Entity;
import jakarta.persistence.JoinTable;
import jakarta.persistence.Table;
import java.io.IOException;
import java.lang.classfile.ClassFile;
import java.lang.classfile.ClassModel;
import java.lang.classfile.constantpool.Utf8Entry;
import java.lang.reflect.Field;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.hibernate.annotations.Subselect;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.springframework.core.ResolvableType;
import org.springframework.core.io.Resource;
import org.springframework.core.io.support.PathMatchingResourcePatternResolver;
import org.springframework.data.repository.Repository;

/**
 * Each table has one feature that writes it. Any feature may read it, but to change it, calls a method of the owner's.
 *
 * <p>A feature is a package of the site, two levels deep at most: {@code contest} and {@code contest.roster} are two. It
 * writes a table if one of its compiled classes holds SQL or JPQL that does so, is the table's entity, or is a repository
 * of that entity. A constant that it takes from another class is compiled into it, and so counts as its own.
 *
 * <p>Three kinds of write belong to no feature:
 *
 * <ul>
 *   <li>Triggers and cascades are part of the schema. They keep derived rows right whoever makes the first change.
 *   <li>A restore fills every table of an empty database. It alone may write a table whose name it works out as it runs.
 *   <li>The benchmarks seed a throwaway database in bulk. They are not part of the site, and are not read here.
 * </ul>
 */
class TableOwnersTest {
    /** @param writer a class's name, without the site's package */
    private record Write(String table, String writer) {
        String feature() {
            List<String> parts = List.of(writer.split("\\."));
            return String.join(".", parts.subList(0, Math.min(2, parts.size() - 1)));
        }
    }

    private static final String SITE = GavelApplication.class.getPackageName() + ".";
    private static final String UNNAMED = "a table named at run time";

    /** In a class file, U+0001 stands for a value that is joined into a string. */
    private static final String NAME = "\"?(\\w+|\\x01|%\\S*s)\"?";

    private static final List<Pattern> WRITES = Stream.of(
                    "\\b(?:insert\\s+into|merge\\s+into|delete\\s+from|truncate(?:\\s+table)?)\\s+" + NAME,
                    "\\bupdate\\s+" + NAME + "(?:\\s+as)?(?:\\s+\\w+)?\\s+set\\b",
                    "\\bcopy\\s+" + NAME + "[^;]*\\bfrom\\s+stdin")
            .map(regex -> Pattern.compile(regex, Pattern.CASE_INSENSITIVE))
            .toList();

    private static final Set<String> tables = new TreeSet<>();
    private static final Map<String, String> tablesByEntity = new HashMap<>();
    private static final List<Write> writes = new ArrayList<>();

    @BeforeAll
    static void readTheMigrationsAndTheSite() throws IOException, ClassNotFoundException {
        var resources = new PathMatchingResourcePatternResolver();
        var creation = Pattern.compile("create (?:unlogged )?table (\\w+)", Pattern.CASE_INSENSITIVE);
        for (Resource migration : resources.getResources("classpath*:db/migration/*.sql")) {
            creation.matcher(migration.getContentAsString(UTF_8))
                    .results()
                    .forEach(it -> tables.add(it.group(1).toLowerCase(Locale.ROOT)));
        }

        String mainCode = GavelApplication.class
                .getProtectionDomain()
                .getCodeSource()
                .getLocation()
                .getPath();
        Map<Class<?>, ClassModel> classes = new HashMap<>();
        for (Resource file : resources.getResources("classpath*:" + SITE.replace('.', '/') + "**/*.class")) {
            if (!file.getURL().toString().contains(mainCode)) continue;
            ClassModel model = ClassFile.of().parse(file.getContentAsByteArray());
            String name = model.thisClass().asInternalName().replace('/', '.');
            classes.put(Class.forName(name, false, GavelApplication.class.getClassLoader()), model);
        }
        for (Class<?> type : classes.keySet()) {
            if (isStored(type)) tablesByEntity.put(entityName(type), tableOf(type));
        }
        classes.forEach((type, model) -> {
            String writer = type.getName().substring(SITE.length());
            mappedTables(type).forEach(table -> writes.add(new Write(table, writer)));
            for (var constant : model.constantPool()) {
                if (constant instanceof Utf8Entry text) writes.addAll(writesIn(text.stringValue(), writer));
            }
        });
    }

    @Test
    void noTableIsWrittenByTwoFeatures() {
        assertThat(shared(writes))
                .as("Tables that several features write. Leave each to one, and have the others call it")
                .isEmpty();
    }

    /** Also shows that the search misses no table's writer. */
    @Test
    void theOnlyTablesWithoutAnOwnerAreThoseOfTriggersAndLibraries() {
        Set<String> unowned = new TreeSet<>(tables);
        writes.forEach(write -> unowned.remove(write.table()));
        assertThat(unowned)
                .containsExactlyInAnyOrder(
                        "catalogue_edition",
                        "contest_revision",
                        "problem_tally",
                        "solve",
                        "solve_change",
                        "solve_revision",
                        "spring_session_attributes");
    }

    @Test
    void onlyARestoreWritesTablesThatItDoesNotName() {
        assertThat(writes)
                .filteredOn(write -> write.table().equals(UNNAMED))
                .map(Write::feature)
                .containsOnly("platform.backup");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "insert into entrant (contest_id, name) values (?, ?)",
                "UPDATE entrant e\nSET name = ?",
                "with gone as (delete from entrant returning id) select count(*) from gone",
                "update EntrantEntity e set e.name = :name"
            })
    void aSecondWriterIsNamed(String statement) {
        List<Write> seeded = new ArrayList<>(writes);
        seeded.addAll(writesIn(statement, "contest.roster.Intruder"));
        assertThat(shared(seeded).get("entrant")).containsOnlyKeys("contest", "contest.roster");
        assertThat(shared(seeded).get("entrant").get("contest.roster")).containsExactly("contest.roster.Intruder");
    }

    @Test
    void readingAndLockingAreNotWriting() {
        assertThat(writesIn("select * from entrant e for no key update of e", "home.Reader"))
                .isEmpty();
    }

    /** For each table that several features write, the classes that do so, by feature. */
    private static Map<String, Map<String, Set<String>>> shared(List<Write> all) {
        Map<String, Map<String, Set<String>>> writers = all.stream()
                .filter(write -> !write.table().equals(UNNAMED))
                .collect(Collectors.groupingBy(
                        Write::table,
                        TreeMap::new,
                        Collectors.groupingBy(Write::feature, Collectors.mapping(Write::writer, Collectors.toSet()))));
        writers.values().removeIf(features -> features.size() == 1);
        return writers;
    }

    private static List<Write> writesIn(String text, String writer) {
        return WRITES.stream()
                .flatMap(pattern -> pattern.matcher(text).results())
                .map(match -> match.group(1))
                .map(name -> name.matches("\\w+")
                        ? tablesByEntity.getOrDefault(name, name.toLowerCase(Locale.ROOT))
                        : UNNAMED)
                .filter(table -> tables.contains(table) || table.equals(UNNAMED))
                .map(table -> new Write(table, writer))
                .toList();
    }

    /** The tables of an entity, or of a repository's entity. */
    private static List<String> mappedTables(Class<?> type) {
        Class<?> entity = Repository.class.isAssignableFrom(type)
                ? ResolvableType.forClass(type)
                        .as(Repository.class)
                        .getGeneric(0)
                        .toClass()
                : type;
        if (!isStored(entity)) return List.of();
        List<String> mapped = new ArrayList<>(List.of(tableOf(entity)));
        for (Field field : entity.getDeclaredFields()) {
            CollectionTable collection = field.getAnnotation(CollectionTable.class);
            if (collection != null) mapped.add(collection.name());
            JoinTable join = field.getAnnotation(JoinTable.class);
            if (join != null) mapped.add(join.name());
        }
        assertThat(tables).as("The tables of %s", entity).containsAll(mapped);
        return mapped;
    }

    /** An entity over a {@link Subselect} can only be read. */
    private static boolean isStored(Class<?> type) {
        return type.isAnnotationPresent(Entity.class) && !type.isAnnotationPresent(Subselect.class);
    }

    private static String entityName(Class<?> entity) {
        String given = entity.getAnnotation(Entity.class).name();
        return given.isEmpty() ? entity.getSimpleName() : given;
    }

    private static String tableOf(Class<?> entity) {
        Table table = entity.getAnnotation(Table.class);
        if (table != null && !table.name().isEmpty()) return table.name();
        return entityName(entity).replaceAll("(?<=[a-z])(?=[A-Z])", "_").toLowerCase(Locale.ROOT);
    }
}
