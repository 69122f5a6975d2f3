CXXFLAGS += -std=c++17

all: app ucp uct ibv

app: src/flags.cpp
	$(CXX) $(CXXFLAGS) $< -o $@ $(shell pkg-config --cflags rdmaflags)

ucp uct ibv: %: src/%.cpp
	$(CXX) $(CXXFLAGS) $< -o $@ $(shell pkg-config --cflags --libs rdmaflags-$@)
