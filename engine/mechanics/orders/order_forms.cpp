#include "engine/mechanics/orders/order_forms.hpp"

#include "engine/view/panels.hpp"

namespace fieldpost {

std::vector<Order> list_valid_orders(const Rules& rules, const View& view, const std::string& verb,
                                     const std::string& keyword, const std::vector<std::string>& values) {
  std::vector<Order> orders;
  for (const Force& force : view.army.forces) {
    for (const std::string& value : values) {
      View simulated_view = view;
      Order order = make_order(verb, force.name, {{keyword, value}});
      if (!dry_run_order(rules, simulated_view, order).failed) orders.push_back(std::move(order));
    }
  }
  return orders;
}

void add_form_line(const Rules& rules, Value& force_document, const std::string& verb, const std::string& keyword) {
  add_item(force_document, "form_lines",
           rules.format_order(make_order(verb, force_document["name"].get_text())) + " " + keyword + " ___");
}

void edit_force_documents(const View& view, Value& document, const std::function<void(const Force&, Value&)>& edit) {
  Value::Items forces = document["forces"].get_items();
  for (std::size_t index = 0; index < forces.size(); ++index) edit(view.army.forces[index], forces[index]);
  document.set("forces", std::move(forces));
}

}  // namespace fieldpost
