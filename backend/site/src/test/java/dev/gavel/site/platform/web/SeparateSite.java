package dev.gavel.site.platform.web;

import java.lang.annotation.ElementType;
import java.lang.annotation.Inherited;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;
import org.springframework.test.annotation.DirtiesContext;
import org.springframework.test.context.TestPropertySource;

/**
 * Gives a {@link SiteTest} or a {@link BrowserTest} a site and a database of its own, with no judge and no example
 * problems. The class adds its settings in a {@code @DynamicPropertySource} method. Starting a site takes seconds, and
 * it stops with the class, so put all the tests of one such site in one class.
 */
@Target(ElementType.TYPE)
@Retention(RetentionPolicy.RUNTIME)
@Inherited
@TestPropertySource(properties = {"gavel.judge=false", "gavel.examples=false"})
@DirtiesContext
public @interface SeparateSite {}
