#include "session/business_id.hpp"

namespace fixgen::detail {
namespace {

struct IdField {
    std::uint32_t tag;
    std::string_view msg_types;  // with spaces between
};

// Where a type stands twice, a later version gave it an ID of its own, which comes first.
constexpr IdField id_fields[] = {
    {17, "8 Q BN"},         // ExecID
    {66, "E K L M N m"},    // ListID
    {548, "s t u"},         // CrossID
    {584, "AF"},            // MassStatusReqID
    {1369, "r BZ"},         // MassActionReportID
    {37, "r"},              // OrderID
    {23, "6"},              // IOIID
    {2, "7"},               // AdvId
    {148, "B"},             // Headline
    {164, "C"},             // EmailThreadID
    {131, "R AG"},          // QuoteReqID
    {644, "AH"},            // RFQReqID
    {693, "AJ"},            // QuoteRespID
    {649, "a"},             // QuoteStatusReqID
    {117, "S Z a b i AI"},  // QuoteID
    {262, "V W X Y"},       // MDReqID
    {322, "d w y AA"},      // SecurityResponseID
    {320, "c v x z"},       // SecurityReqID
    {324, "e f"},           // SecurityStatusReqID
    {335, "g h BI BJ"},     // TradSesReqID
    {391, "k"},             // ClientBidID
    {390, "l"},             // BidID
    {70, "J P BM"},         // AllocID
    {755, "AS AT"},         // AllocReportID
    {664, "AK AU"},         // ConfirmID
    {859, "BH"},            // ConfirmReqID
    {777, "T"},             // SettlInstMsgID
    {162, "T"},             // SettlInstID
    {791, "AV"},            // SettlInstReqID
    {513, "o p"},           // RegistID
    {568, "AD AQ"},         // TradeRequestID
    {571, "AE AR"},         // TradeReportID
    {710, "AL AN"},         // PosReqID
    {721, "AM AO AP BL"},   // PosMaintRptID
    {833, "AW"},            // AsgnRptID
    {894, "AX"},            // CollReqID
    {902, "AY"},            // CollAsgnID
    {904, "AZ"},            // CollRespID
    {908, "BA"},            // CollRptID
    {909, "BB BG"},         // CollInquiryID
    {933, "BC"},            // NetworkRequestID
    {932, "BD"},            // NetworkResponseID
    {923, "BE BF"},         // UserRequestID
    {1346, "BW"},           // ApplReqID
};

}  // namespace

std::string_view business_id(const View& message) noexcept {
    constexpr std::uint32_t cl_ord_id = 11;
    for (const auto& [tag, msg_types] : id_fields) {
        if (MultiValue<std::string_view>(msg_types).contains(message.msg_type())) {
            if (const auto id = message.get(tag)) {
                return *id;
            }
        }
    }
    return message.get(cl_ord_id).value_or("");
}

}  // namespace fixgen::detail
