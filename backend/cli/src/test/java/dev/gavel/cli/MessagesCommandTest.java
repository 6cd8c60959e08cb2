package dev.gavel.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

@Tag("integration")
class MessagesCommandTest {
    @TempDir
    Path folder;

    @Test
    void printsEveryFeaturesTextsAsUtf8WhateverTheLocale() throws Exception {
        try (var gavel = GavelProcess.start(folder, Map.of("LC_ALL", "C"), "messages", "ru")) {
            assertThat(gavel.process().waitFor()).isZero();
            assertThat(gavel.output().lines()).contains("layout.problems=Задачи", "scoreboard.penalty=Штраф");
        }
    }

    @Test
    void namesTheLanguagesThatItHas() throws Exception {
        try (var gavel = GavelProcess.start(folder, Map.of(), "messages", "de")) {
            assertThat(gavel.process().waitFor()).isEqualTo(2);
            assertThat(gavel.output()).startsWith("Start from one of en, es, ru, zh.");
        }
    }
}
