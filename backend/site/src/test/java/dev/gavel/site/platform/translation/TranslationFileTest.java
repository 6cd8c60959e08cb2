package dev.gavel.site.platform.translation;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TranslationFileTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(strings = {"pt-BR.properties", "pt_br.properties", "messages_pt_BR.properties", "PT-BR.PROPERTIES"})
    void oneFileAddsALanguageAndWhatItLacksIsEnglish(String name) throws IOException {
        Files.writeString(folder.resolve(name), "\uFEFFlayout.help = Ajuda\r\n\r\n# Mais tarde\r\nlayout.menu=\r\n");
        Files.writeString(folder.resolve("notes.txt"), "Not a language.");

        PageLanguage portuguese = languages().find("pt").orElseThrow();

        assertThat(portuguese.tag()).isEqualTo("pt-BR");
        assertThat(portuguese.name()).isEqualTo("Português (Brasil)");
        assertThat(portuguese.text("layout.help")).isEqualTo("Ajuda");
        assertThat(portuguese.text("layout.menu")).isEqualTo("Menu");
        // By English rules: in Portuguese, 0 takes the singular.
        assertThat(portuguese.text("contest.entrants", 0)).isEqualTo("0 entrants");
    }

    @Test
    void aFileForABuiltInLanguageRewordsIt() throws IOException {
        Files.writeString(folder.resolve("ru.properties"), "layout.contests=Олимпиады");

        PageLanguage russian = languages().find("ru").orElseThrow();

        assertThat(russian.text("layout.contests")).isEqualTo("Олимпиады");
        assertThat(russian.text("layout.problems")).isEqualTo("Задачи");
        assertThat(TranslationFile.readAll(folder).getFirst().missing()).isZero();
    }

    @Test
    void aTextThatWouldFailIsNamedAndLeftOut() throws IOException {
        Files.writeString(folder.resolve("de.properties"), """
                contest.entrants={0, plural, one {# Teilnehmer}
                contest.left=Du hast {0, plural, other {#}} verlassen.
                error.value=Ungültig: {0}
                layout.hilfe=Hilfe
                layout.menu=Menü
                """);

        TranslationFile file = TranslationFile.readAll(folder).getFirst();

        assertThat(file.patterns()).containsOnlyKeys("contest.left", "layout.menu");
        assertThat(file.faults())
                .hasSize(3)
                .contains("error.value: the English text has no {0}", "layout.hilfe: Gavel has no such text");
        assertThat(languages().find("de").orElseThrow().text("contest.left", "Finale"))
                .isEqualTo("You have left Finale.");
    }

    @ParameterizedTest
    @ValueSource(strings = {"en", "es", "ru", "zh"})
    void aTemplateReadsBackWhole(String tag) throws IOException {
        Files.writeString(folder.resolve("de.properties"), TranslationFile.template(tag));

        TranslationFile file = TranslationFile.readAll(folder).getFirst();

        assertThat(file.faults()).isEmpty();
        assertThat(file.patterns()).hasSize(BuiltInMessages.patterns("en").size() - 1);
        assertThat(file.missing() == file.patterns().size())
                .as("all of it counts as English")
                .isEqualTo(tag.equals("en"));
        assertThat(BuiltInMessages.patterns(tag)).containsAllEntriesOf(file.patterns());
        assertThat(languages().find("de").orElseThrow().name()).isEqualTo("Deutsch");
    }

    @Test
    void aFileThatCannotBeUsedAtAllIsRefusedWithItsCause() throws IOException {
        Path file = Files.writeString(folder.resolve("de.properties"), "layout.menu=Menü", ISO_8859_1);
        assertThatThrownBy(this::languages).hasMessageEndingWith("is not UTF-8. Save it as UTF-8.");

        Files.delete(file);
        Files.writeString(folder.resolve("german.properties"), "layout.menu=Menü");
        assertThatThrownBy(this::languages).hasMessageContaining("must be named after its language's code");

        assertThatThrownBy(() -> new PageLanguages(folder.resolve("none").toString(), true))
                .hasMessageStartingWith("GAVEL_TRANSLATIONS is not a folder");
    }

    private PageLanguages languages() {
        return new PageLanguages(folder.toString(), true);
    }
}
