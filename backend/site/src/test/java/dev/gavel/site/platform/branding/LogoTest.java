package dev.gavel.site.platform.branding;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.gavel.site.platform.web.RefusedException;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class LogoTest {
    @ParameterizedTest
    @ValueSource(strings = {"png", "jpeg", "gif"})
    void theFormatIsToldByTheContents(String format) throws IOException {
        var file = new ByteArrayOutputStream();
        ImageIO.write(new BufferedImage(4, 4, BufferedImage.TYPE_INT_RGB), format, file);

        assertThat(Logo.of(file.toByteArray()).format().type()).hasToString("image/" + format);
    }

    @Test
    void anSvgMayBeginAsDrawingProgramsBeginIt() {
        String svg = """
                \uFEFF<?xml version="1.0" encoding="utf-8"?>
                <!-- Generator: a drawing program -->
                <!DOCTYPE svg PUBLIC "-//W3C//DTD SVG 1.1//EN" "svg11.dtd">
                <svg xmlns="http://www.w3.org/2000/svg"><rect/></svg>""";

        assertThat(Logo.of(svg.getBytes(UTF_8)).path()).matches("/img/site/logo/\\p{XDigit}{64}\\.svg");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "",
                "GIF",
                "<html xmlns='http://www.w3.org/1999/xhtml'><svg xmlns='http://www.w3.org/2000/svg'/></html>",
                "<svg/>",
                "<svg xmlns='http://www.w3.org/2000/svg'><g>",
                "<!DOCTYPE svg [<!ENTITY a 'aa'>]><svg xmlns='http://www.w3.org/2000/svg'>&a;</svg>"
            })
    void whatIsNoImageIsRefused(String content) {
        assertThatThrownBy(() -> Logo.of(content.getBytes(UTF_8)))
                .isInstanceOf(RefusedException.class)
                .hasMessageContaining("must be a PNG");
    }
}
