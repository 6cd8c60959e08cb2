package dev.gavel.site.platform.web;

import dev.gavel.site.platform.translation.Messages;
import jakarta.servlet.DispatcherType;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import jakarta.validation.Validator;
import java.net.InetAddress;
import java.util.List;
import java.util.Map;
import org.springframework.beans.factory.ObjectProvider;
import org.springframework.beans.factory.annotation.Value;
import org.springframework.beans.factory.config.BeanPostProcessor;
import org.springframework.boot.tomcat.servlet.TomcatServletWebServerFactory;
import org.springframework.boot.web.server.WebServerFactoryCustomizer;
import org.springframework.boot.webmvc.autoconfigure.WebMvcRegistrations;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;
import org.springframework.web.servlet.HandlerExceptionResolver;
import org.springframework.web.servlet.HandlerInterceptor;
import org.springframework.web.servlet.config.annotation.InterceptorRegistry;
import org.springframework.web.servlet.config.annotation.WebMvcConfigurer;
import org.springframework.web.servlet.mvc.method.annotation.RequestMappingHandlerAdapter;
import org.thymeleaf.TemplateEngine;

@Configuration(proxyBeanMethods = false)
class WebConfiguration implements WebMvcConfigurer {
    private final Map<String, Throttle> throttles;

    WebConfiguration(Map<String, Throttle> throttles) {
        this.throttles = throttles;
    }

    @Override
    public void addInterceptors(InterceptorRegistry registry) {
        registry.addInterceptor(new ThrottledRoutes(throttles));
        registry.addInterceptor(new RefusedFormInterceptor());
        var formats = new PageFormatter();
        // Request attributes, unlike model attributes, also reach the views of exception handlers.
        registry.addInterceptor(new HandlerInterceptor() {
            @Override
            public boolean preHandle(HttpServletRequest request, HttpServletResponse response, Object handler) {
                // Postgres can neither store nor look for a NUL.
                if (request.getDispatcherType() == DispatcherType.REQUEST
                        && CurrentAddress.of(request).query().contains("%00")) {
                    throw RefusedException.invalid(Messages.text("error.nul"));
                }
                request.setAttribute("here", CurrentAddress.of(request));
                request.setAttribute("formats", formats);
                return true;
            }
        });
    }

    @Override
    public void extendHandlerExceptionResolvers(List<HandlerExceptionResolver> resolvers) {
        // After the first, which calls the features' own @ExceptionHandler methods.
        resolvers.add(1, new RefusalResolver());
        resolvers.add(new MalformedRequestResolver());
    }

    /** Spring MVC has no shorter way to be given a binder. */
    @Bean
    WebMvcRegistrations formBinding(ObjectProvider<Validator> validator) {
        return new WebMvcRegistrations() {
            @Override
            public RequestMappingHandlerAdapter getRequestMappingHandlerAdapter() {
                return new FormBinder.Adapter(validator.getObject());
            }
        };
    }

    @Bean
    static BeanPostProcessor pageLinks() {
        return new BeanPostProcessor() {
            @Override
            public Object postProcessBeforeInitialization(Object bean, String name) {
                if (bean instanceof TemplateEngine templates) templates.setLinkBuilder(new PageLinkBuilder());
                return bean;
            }
        };
    }

    @Bean
    TrustedProxies trustedProxies(@Value("${gavel.trusted-proxies:}") List<String> proxies) {
        return new TrustedProxies(proxies, InetAddress::getAllByName);
    }

    @Bean
    WebServerFactoryCustomizer<TomcatServletWebServerFactory> forwardedHeaders(TrustedProxies proxies) {
        return factory -> {
            if (!proxies.isEmpty()) factory.addEngineValves(proxies);
        };
    }
}
