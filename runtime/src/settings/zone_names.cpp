#include "settings/zone_names.hpp"

#include <utility>

#include "settings/text.hpp"

namespace fixgen::detail::cfg {

std::string_view tz_database_name(std::string_view name) {
    // Java's BST is left out: it means Dhaka, and whoever writes it means London.
    constexpr std::pair<std::string_view, std::string_view> names[] = {
        {"PST", "America/Los_Angeles"},
        {"CST", "America/Chicago"},
        {"JST", "Asia/Tokyo"},
        {"IST", "Asia/Kolkata"},
        {"CTT", "Asia/Shanghai"},
        {"AET", "Australia/Sydney"},
        {"ECT", "Europe/Paris"},
        {"BET", "America/Sao_Paulo"},
        {"Eastern Standard Time", "America/New_York"},
        {"Central Standard Time", "America/Chicago"},
        {"Mountain Standard Time", "America/Denver"},
        {"Pacific Standard Time", "America/Los_Angeles"},
        {"Atlantic Standard Time", "America/Halifax"},
        {"E. South America Standard Time", "America/Sao_Paulo"},
        {"GMT Standard Time", "Europe/London"},
        {"Greenwich Standard Time", "Atlantic/Reykjavik"},
        {"W. Europe Standard Time", "Europe/Berlin"},
        {"Romance Standard Time", "Europe/Paris"},
        {"Central Europe Standard Time", "Europe/Budapest"},
        {"Central European Standard Time", "Europe/Warsaw"},
        {"FLE Standard Time", "Europe/Helsinki"},
        {"GTB Standard Time", "Europe/Bucharest"},
        {"Turkey Standard Time", "Europe/Istanbul"},
        {"Russian Standard Time", "Europe/Moscow"},
        {"Israel Standard Time", "Asia/Jerusalem"},
        {"South Africa Standard Time", "Africa/Johannesburg"},
        {"Arab Standard Time", "Asia/Riyadh"},
        {"Arabian Standard Time", "Asia/Dubai"},
        {"India Standard Time", "Asia/Kolkata"},
        {"SE Asia Standard Time", "Asia/Bangkok"},
        {"Singapore Standard Time", "Asia/Singapore"},
        {"China Standard Time", "Asia/Shanghai"},
        {"Taipei Standard Time", "Asia/Taipei"},
        {"Korea Standard Time", "Asia/Seoul"},
        {"Tokyo Standard Time", "Asia/Tokyo"},
        {"AUS Eastern Standard Time", "Australia/Sydney"},
        {"New Zealand Standard Time", "Pacific/Auckland"},
        {"Hawaiian Standard Time", "Pacific/Honolulu"},
        {"Alaskan Standard Time", "America/Anchorage"},
        {"US Mountain Standard Time", "America/Phoenix"},
        {"US Eastern Standard Time", "America/Indiana/Indianapolis"},
        {"Canada Central Standard Time", "America/Regina"},
        {"Newfoundland Standard Time", "America/St_Johns"},
        {"Central America Standard Time", "America/Guatemala"},
        {"SA Pacific Standard Time", "America/Bogota"},
        {"SA Western Standard Time", "America/La_Paz"},
        {"SA Eastern Standard Time", "America/Cayenne"},
        {"Pacific SA Standard Time", "America/Santiago"},
        {"Venezuela Standard Time", "America/Caracas"},
        {"Argentina Standard Time", "America/Argentina/Buenos_Aires"},
        {"Montevideo Standard Time", "America/Montevideo"},
        {"Morocco Standard Time", "Africa/Casablanca"},
        {"W. Central Africa Standard Time", "Africa/Lagos"},
        {"Egypt Standard Time", "Africa/Cairo"},
        {"E. Africa Standard Time", "Africa/Nairobi"},
        {"Mauritius Standard Time", "Indian/Mauritius"},
        {"E. Europe Standard Time", "Europe/Chisinau"},
        {"Belarus Standard Time", "Europe/Minsk"},
        {"Jordan Standard Time", "Asia/Amman"},
        {"Middle East Standard Time", "Asia/Beirut"},
        {"Arabic Standard Time", "Asia/Baghdad"},
        {"Iran Standard Time", "Asia/Tehran"},
        {"West Asia Standard Time", "Asia/Tashkent"},
        {"Pakistan Standard Time", "Asia/Karachi"},
        {"Sri Lanka Standard Time", "Asia/Colombo"},
        {"Nepal Standard Time", "Asia/Kathmandu"},
        {"Bangladesh Standard Time", "Asia/Dhaka"},
        {"W. Australia Standard Time", "Australia/Perth"},
        {"Cen. Australia Standard Time", "Australia/Adelaide"},
        {"AUS Central Standard Time", "Australia/Darwin"},
        {"E. Australia Standard Time", "Australia/Brisbane"},
        {"Tasmania Standard Time", "Australia/Hobart"},
        {"Central Standard Time (Mexico)", "America/Mexico_City"},
    };
    for (const auto& [foreign, own] : names) {
        if (same_word(foreign, name)) {
            return own;
        }
    }
    return name;
}

std::optional<std::chrono::seconds> offset_from_gmt(std::string_view name) {
    if (!name.starts_with("GMT+") && !name.starts_with("GMT-")) {
        return std::nullopt;
    }
    const std::string_view digits = name.substr(4);
    const bool has_minutes = digits.size() > 2;
    std::string_view hour_digits = digits.substr(0, digits.size() - (has_minutes ? 2 : 0));
    hour_digits.remove_suffix(has_minutes && hour_digits.ends_with(':') ? 1 : 0);
    const auto hours = to_integer<unsigned>(hour_digits);
    const auto minutes = has_minutes ? to_integer<unsigned>(digits.substr(digits.size() - 2)) : 0U;
    if (!hours || !minutes || *hours > 23 || *minutes > 59) {
        return std::nullopt;
    }
    const std::chrono::minutes offset(*hours * 60 + *minutes);
    return name[3] == '+' ? offset : -offset;
}

}  // namespace fixgen::detail::cfg
