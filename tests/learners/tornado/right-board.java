import java.io.*;
import java.util.*;

public class Main {
    static int[] dr = {0, 1, 0, -1};
    static int[] dc = {-1, 0, 1, 0};

    public static void main(String[] args) throws IOException {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        int N = Integer.parseInt(br.readLine().trim());
        // 두 칸씩 여유를 두고 밖으로 나간 모래도 그냥 쌓는다
        long[][] sand = new long[N + 4][N + 4];
        long total = 0;
        for (int i = 2; i < N + 2; i++) {
            StringTokenizer st = new StringTokenizer(br.readLine());
            for (int j = 2; j < N + 2; j++) {
                sand[i][j] = Integer.parseInt(st.nextToken());
                total += sand[i][j];
            }
        }
        // board: sand/map size=N,N from=2

        int r = N / 2 + 2, c = N / 2 + 2;
        int d = 0, len = 1, moved = 0, turned = 0;
        while (r != 2 || c != 2) {
            r += dr[d];
            c += dc[d];
            scatter(sand, r, c, d);
            // board: sand/map
            moved++;
            if (moved == len) {
                moved = 0;
                d = (d + 1) % 4;
                turned++;
                if (turned % 2 == 0) len++;
            }
        }

        for (int i = 2; i < N + 2; i++) {
            for (int j = 2; j < N + 2; j++) {
                total -= sand[i][j];
            }
        }
        System.out.println(total);
    }

    static void scatter(long[][] map, int r, int c, int d) {
        long s = map[r][c];
        map[r][c] = 0;
        long p1 = s / 100;
        long p2 = s * 2 / 100;
        long p5 = s * 5 / 100;
        long p7 = s * 7 / 100;
        long p10 = s / 10;
        int left = (d + 1) % 4;
        int right = (d + 3) % 4;
        map[r + dr[d] * 2][c + dc[d] * 2] += p5;
        map[r + dr[d] + dr[left]][c + dc[d] + dc[left]] += p10;
        map[r + dr[d] + dr[right]][c + dc[d] + dc[right]] += p10;
        map[r + dr[left]][c + dc[left]] += p7;
        map[r + dr[right]][c + dc[right]] += p7;
        map[r + dr[left] * 2][c + dc[left] * 2] += p2;
        map[r + dr[right] * 2][c + dc[right] * 2] += p2;
        map[r - dr[d] + dr[left]][c - dc[d] + dc[left]] += p1;
        map[r - dr[d] + dr[right]][c - dc[d] + dc[right]] += p1;
        map[r + dr[d]][c + dc[d]] += s - p5 - (p1 + p2 + p7 + p10) * 2;
    }
}
