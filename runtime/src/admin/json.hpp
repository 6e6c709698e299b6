#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace fixgen::detail::admin {

/// Valid UTF-8 with no control character: any other byte becomes the four characters \xNN.
std::string printable(std::string_view text);

/// printable(), in quotes: a JSON string, and also the value of a Prometheus label.
std::string in_quotes(std::string_view text);

/// A JSON value, held as its text.
class Json {
public:
    static Json object() { return Json("{}"); }
    static Json array() { return Json("[]"); }
    static Json null() { return Json("null"); }
    static Json string(std::string_view text) { return Json(in_quotes(text)); }
    static Json number(std::uint64_t value) { return Json(std::to_string(value)); }
    static Json flag(bool value) { return Json(value ? "true" : "false"); }

    /// For an object.
    Json& set(std::string_view key, const Json& value) {
        return append(in_quotes(key) + ':' + value.text_);
    }
    /// For an array.
    Json& add(const Json& value) { return append(value.text_); }

    [[nodiscard]] std::string line() const { return text_ + '\n'; }

private:
    explicit Json(std::string text) : text_(std::move(text)) {}

    Json& append(const std::string& member) {
        text_.insert(text_.size() - 1, text_.size() > 2 ? ',' + member : member);
        return *this;
    }

    std::string text_;
};

}  // namespace fixgen::detail::admin
