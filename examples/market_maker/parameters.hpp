#pragma once

#include <chrono>
#include <fixgen/engine.hpp>
#include <string>

/// The strategy's own settings. See market_maker.cfg.
struct Parameters {
    /// Throws SetupError.
    static Parameters from(fixgen::Settings& settings) {
        settings.declare(
            {"Symbol", "Tick", "Margin", "QuoteSize", "QuoteLifeMilliseconds", "MaxNotional"});
        if (settings.session_count() != 1 || !settings.get(0, "Symbol")) {
            throw fixgen::SetupError("error: the market maker needs one session, with a Symbol");
        }
        const auto number = [&](const std::string& key) {
            const auto value = fixgen::Decimal::parse(settings.get(0, key).value_or(""));
            if (!value || *value <= 0 || *value > 1'000'000'000'000) {
                throw fixgen::SetupError("error: " + key + " must be above 0, and at most 10^12");
            }
            return *value;
        };
        return {.symbol = std::string(*settings.get(0, "Symbol")),
                .tick = number("Tick"),
                .margin = number("Margin"),
                .size = number("QuoteSize"),
                .life = std::chrono::milliseconds(
                    *number("QuoteLifeMilliseconds").to_integer(fixgen::Round::Up)),
                .max_notional = number("MaxNotional")};
    }

    std::string symbol;
    fixgen::Decimal tick;
    fixgen::Decimal margin;
    fixgen::Decimal size;
    std::chrono::milliseconds life;
    fixgen::Decimal max_notional;
};
